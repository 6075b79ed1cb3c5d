package dev.thicket.engine.brain;

import dev.thicket.engine.document.Place;
import dev.thicket.engine.expr.Expression;
import org.jspecify.annotations.Nullable;

/** A compiled transition. With no {@code from}, it leaves any state. */
record Transition(
        @Nullable String from,
        String to,
        @Nullable String on,
        @Nullable Expression when,
        @Nullable Expression script,
        WaitFor waitFor,
        boolean restarts,
        Place place) {

    boolean leaves(String state) {
        return from == null ? restarts || !to.equals(state) : from.equals(state);
    }
}
