package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.document.Refusal;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;

/** Format 3's Parallel, which tallies afresh on each tick and tests its limits only on a finished child. */
final class ThresholdParallel extends Concurrent {
    private static final Port SUCCESSES = Port.input(
                    "success_threshold", Declared.INT, Parallel.SUCCESSES_HELP + " It must be given.")
            .optional();
    private static final Port FAILURES = Port.input("failure_threshold", Declared.INT, Parallel.FAILURES_HELP)
            .byDefault("1");
    private static final Port OLDEST = Port.input(
                    "threshold", Declared.INT, "How many must succeed, as versions up to 3.5.1 called it.")
            .optional();
    static final NodeType TYPE = NodeType.of(
                    "Parallel",
                    Category.CONTROL,
                    Groups.PARALLELS,
                    Parallel.HELP,
                    ThresholdParallel::new,
                    SUCCESSES,
                    FAILURES,
                    OLDEST)
            .onlyIn(3);

    private final Binding successThreshold;
    private final Binding failureThreshold;

    private ThresholdParallel(NodeSetup setup) {
        super(setup);
        boolean oldest = setup.attribute(OLDEST.name()) != null && setup.attribute(SUCCESSES.name()) == null;
        successThreshold = limitPort(setup, oldest ? OLDEST : SUCCESSES);
        // Those versions failed only once success was out of reach.
        failureThreshold = limitPort(setup, oldest ? FAILURES.byDefault("-1") : FAILURES);
        if (setup.attribute(OLDEST.name()) != null) {
            setup.warning(
                    OLDEST.name(),
                    "has the port threshold, which was dropped after 3.5.1. Use success_threshold." + Refusal.ENDING);
        } else if (!successThreshold.isGiven()) {
            setup.warning(SUCCESSES.name(), "lacks its port success_threshold, and cannot run without it.");
        }
    }

    @Override
    protected Status run(Agent agent) {
        long needed = limit(agent, successThreshold);
        long fatal = limit(agent, failureThreshold);
        int successes = 0;
        int failures = 0;
        for (Node child : children) {
            Status result = child.stored(agent).isFinished() ? child.stored(agent) : child.tick(agent);
            if (result == Status.SUCCESS && ++successes == needed) {
                return finish(agent, result, successes, failures);
            }
            if (result == Status.FAILURE && (++failures > children.length - needed || failures == fatal)) {
                return finish(agent, result, successes, failures);
            }
        }
        return Status.RUNNING;
    }
}
