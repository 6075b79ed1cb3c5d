package dev.thicket.engine.brain;

import dev.thicket.engine.agent.Behaviour;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.expr.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiled state, with every transition that can leave it in the order that they are tried. */
record State(
        String id,
        @Nullable Behaviour behaviour,
        @Nullable Expression onEntry,
        @Nullable Expression onExit,
        List<Transition> transitions,
        Place place) {}
