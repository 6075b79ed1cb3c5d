package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.agent.Scales;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.state.Backlog;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes steps off the front of a queue until one is an action. */
final class Resolver {
    private static final int MOST_STEPS = 256;

    private final Runner runner;
    private final Reporter reporter;

    Resolver(Runner runner, Reporter reporter) {
        this.runner = runner;
        this.reporter = reporter;
    }

    /** The action that comes out, if any. A failure names the sequence entered last, or else {@code origin}. */
    @Nullable
    Move resolve(Agent agent, Backlog queue, @Nullable Sequence origin) {
        Sequence inside = origin;
        for (int taken = 1; !queue.isEmpty(); taken++) {
            Step step = Steps.at(queue, 0, runner.plan, agent);
            queue.removeFirst();
            if (step instanceof Step.Perform perform) {
                return runner.move(perform.action());
            }
            if (taken > MOST_STEPS) {
                throw endless(agent, inside);
            }
            Sequence entered = step instanceof Step.Enter enter
                    ? enter(queue, enter)
                    : step instanceof Step.Choose branch ? choose(agent, queue, branch) : null;
            if (entered != null) {
                inside = entered;
                reporter.entered(agent, entered);
            }
            if (queue.size() > Steps.MOST_QUEUED) {
                Steps.checkLength(queue, agent, placeOf(inside), inside);
            }
        }
        return null;
    }

    private Sequence enter(Backlog queue, Step.Enter enter) {
        Sequence sequence = runner.sequence(enter.sequence());
        if (enter.jumps()) {
            queue.clear();
        }
        Steps.pushFront(queue, sequence.steps());
        return sequence;
    }

    /** Puts the chosen option's steps at the front, and gives its sequence if it is one. */
    private @Nullable Sequence choose(Agent agent, Backlog queue, Step.Choose branch) {
        int chosen = weigh(agent, branch);
        reporter.branched(agent, branch, chosen);
        if (chosen < 0) {
            return null;
        }
        Step.Option option = branch.options().get(chosen);
        if (option.sequence() < 0) {
            Steps.pushFront(queue, option.steps());
            return null;
        }
        Sequence sequence = runner.sequence(option.sequence());
        Steps.pushFront(queue, sequence.steps());
        sequence.coolFor(agent, sequence.cooldown());
        return sequence;
    }

    private int weigh(Agent agent, Step.Choose branch) {
        List<Step.Option> options = branch.options();
        agent.spend(options.size(), branch.place());
        Weighing notes = Weighing.of(agent);
        Scales scales = agent.scales(options.size());
        for (int index = 0; index < options.size(); index++) {
            Step.Option option = options.get(index);
            if (option.sequence() >= 0) {
                Sequence sequence = runner.sequence(option.sequence());
                if (sequence.isAvailable(agent, notes, option.label())) {
                    Weighing.weigh(sequence.weight(), index, scales, agent, notes, option.label());
                }
            } else if (Weighing.holds(option.when(), agent, notes, option.label())) {
                Weighing.weigh(option.weight(), index, scales, agent, notes, option.label());
            }
        }
        int chosen = branch.selection().choose(scales, agent);
        if (notes != null) {
            String subject = chosen < 0 ? null : options.get(chosen).label();
            String text = chosen < 0
                    ? "The branch was skipped: none of its options could be taken"
                    : "The branch took " + subject + ", " + Weighing.how(scales, chosen);
            reporter.explain(
                    agent,
                    "branch",
                    subject,
                    chosen < 0 ? "skipped" : "chosen",
                    scales.draw(),
                    text,
                    notes.settled(scales, chosen));
        }
        return chosen;
    }

    private RunFailure endless(Agent agent, @Nullable Sequence inside) {
        String culprit = inside == null ? "The queue" : "The sequence " + Names.quote(inside.id());
        return new RunFailure(
                agent,
                placeOf(inside),
                culprit + " passed the limit of " + MOST_STEPS + " branches, inserts and jumps without coming to an"
                        + " action. Look for a cycle of jumps.");
    }

    private Place placeOf(@Nullable Sequence sequence) {
        return sequence == null ? Place.top(runner.plan.document()) : sequence.place();
    }
}
