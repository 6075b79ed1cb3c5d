package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Limits;
import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.state.Backlog;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps steps in a backlog: by id, or by reference for one that has none. */
final class Steps {
    static final int MOST_QUEUED = 1_024;
    private static final int BYTES_OF_A_LABEL = 8;

    private Steps() {}

    static void pushFront(Backlog queue, List<Step> steps) {
        for (int index = steps.size() - 1; index >= 0; index--) {
            Step step = steps.get(index);
            queue.addFirst(step.id(), step.id() == Step.UNLISTED ? step : null);
        }
    }

    static void append(Backlog queue, List<Step> steps) {
        for (int index = 0; index < steps.size(); index++) {
            Step step = steps.get(index);
            queue.addLast(step.id(), step.id() == Step.UNLISTED ? step : null);
        }
    }

    /** Null for an unlisted step that did not outlive an edit of the forest. */
    static @Nullable Step at(Backlog queue, int index, Plan plan, Agent agent) {
        int id = (int) queue.number(index);
        if (id != Step.UNLISTED) {
            return plan.steps().get(id);
        }
        Object ref = queue.ref(index);
        return ref instanceof OrderedBranch branch ? branch.link(plan, agent.program()) : (Step) ref;
    }

    static List<String> labels(Backlog queue, Plan plan, Agent agent) {
        return IntStream.range(0, queue.size())
                .mapToObj(index -> at(queue, index, plan, agent))
                .filter(Objects::nonNull)
                .map(Step::label)
                .toList();
    }

    /** What its {@link #labels} would weigh. */
    static int bytesOfLabels(Backlog queue, Plan plan, Agent agent) {
        long bytes = 0;
        for (int index = 0; index < queue.size(); index++) {
            Step step = at(queue, index, plan, agent);
            bytes += step == null ? 0 : BYTES_OF_A_LABEL + step.label().length();
        }
        return (int) Math.min(bytes, Limits.MOST_BYTES_MADE + 1);
    }

    static void checkLength(Backlog queue, Agent agent, Place place, @Nullable Sequence sequence) {
        if (queue.size() > MOST_QUEUED) {
            String culprit = sequence == null ? "This" : "The sequence " + Names.quote(sequence.id());
            throw new RunFailure(
                    agent, place, culprit + " took the queue past the limit of " + MOST_QUEUED + " steps.");
        }
    }
}
