package dev.thicket.engine.forest;

import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.state.ProgramBound;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiled step. Sequences and actions are known by their index, since they can refer to each other in circles. */
sealed interface Step extends ProgramBound {
    /** The id of a step that was ordered from outside, and so is in no forest's table. */
    int UNLISTED = -1;

    /** Its place in the forest's table of steps, by which a queue outlives an edit that keeps the structure. */
    int id();

    /** As a queue shows it. */
    String label();

    record Perform(int id, String label, int action) implements Step {}

    /** An insert, or with {@code jumps} a jump. */
    record Enter(int id, String label, int sequence, boolean jumps) implements Step {}

    record Choose(int id, String label, List<Option> options, Selection selection, Definition written) implements Step {
        Place place() {
            return written.place();
        }

        @Override
        public Object portable() {
            return new OrderedBranch(written);
        }
    }

    /** One way of a branch: its own steps, or with a {@code sequence} of 0 or more, that sequence. */
    record Option(
            String label,
            int sequence,
            List<Step> steps,
            @Nullable Expression when,
            @Nullable Expression weight) {}
}
