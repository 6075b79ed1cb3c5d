package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Duration;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.trace.Candidate;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A compiled sequence. Times are in ticks.
 *
 * @param hold the priority that it keeps out, if any
 * @param readyAt the word that holds the tick at which its cooldown is over; forests share it by id
 */
record Sequence(
        int index,
        String id,
        List<Step> steps,
        Pick pick,
        @Nullable Expression when,
        @Nullable Expression weight,
        int cooldown,
        int maxRepeat,
        int retryAfter,
        @Nullable Integer hold,
        int readyAt,
        Place place) {

    static Sequence compile(int index, Definition sequence, StepLinker linker, Compilation compilation) {
        String id = sequence.get(SequenceFields.ID);
        Duration cooldown = sequence.find(SequenceFields.COOLDOWN);
        return new Sequence(
                index,
                id,
                linker.steps(sequence.get(StepFields.STEPS)),
                sequence.get(SequenceFields.PICK),
                compilation.expressions().value(sequence.find(StepFields.WHEN)),
                compilation.expressions().value(sequence.get(StepFields.WEIGHT)),
                cooldown == null ? 0 : compilation.ticks(cooldown),
                Objects.requireNonNullElse(sequence.find(SequenceFields.MAX_REPEAT), Integer.MAX_VALUE),
                compilation.ticks(sequence.get(SequenceFields.RETRY_AFTER)),
                sequence.find(SequenceFields.HOLD),
                compilation.layout().words("cooldown " + id, 1),
                sequence.place());
    }

    void coolFor(Agent agent, int ticks) {
        agent.memory().words()[readyAt] = agent.now() + ticks;
    }

    /** Whether it can be taken now. If not, and there are notes, they get the reason under the given name. */
    boolean isAvailable(Agent agent, @Nullable Weighing notes, String name) {
        long cooling = agent.memory().words()[readyAt] - agent.now();
        if (cooling > 0) {
            if (notes != null) {
                notes.add(Candidate.of(name, "coolingDown", "not available").coolingFor(agent.seconds(cooling)));
            }
            return false;
        }
        return Weighing.holds(when, agent, notes, name);
    }
}
