package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;

/** Format 4's Parallel, which tests its limits after every child. */
final class Parallel extends Concurrent {
    static final String HELP =
            "Runs all its children together until enough have succeeded or failed, then halts the rest.";
    static final String SUCCESSES_HELP = "How many children must succeed; -1 is all, -2 all but one.";
    static final String FAILURES_HELP = "How many failures make it fail; -1 is all.";

    private static final Port SUCCESSES =
            Port.input("success_count", Declared.INT, SUCCESSES_HELP).byDefault("-1");
    private static final Port FAILURES =
            Port.input("failure_count", Declared.INT, FAILURES_HELP).byDefault("1");
    static final NodeType TYPE = NodeType.of(
                    "Parallel", Category.CONTROL, Groups.PARALLELS, HELP, Parallel::new, SUCCESSES, FAILURES)
            .onlyIn(4);

    private final Binding successCount;
    private final Binding failureCount;

    private Parallel(NodeSetup setup) {
        super(setup);
        successCount = limitPort(setup, SUCCESSES);
        failureCount = limitPort(setup, FAILURES);
    }

    @Override
    protected Status run(Agent agent) {
        long needed = limit(agent, successCount);
        long fatal = limit(agent, failureCount);
        boolean skipsSucceed = successCount.integer(agent) < 0;
        int successes = countStored(agent, Status.SUCCESS);
        int failures = countStored(agent, Status.FAILURE);
        int skipped = 0;
        markRunning(agent);
        for (Node child : children) {
            if (!child.stored(agent).isFinished()) {
                Status result = child.tick(agent);
                successes += result == Status.SUCCESS ? 1 : 0;
                failures += result == Status.FAILURE ? 1 : 0;
                skipped += result == Status.SKIPPED ? 1 : 0;
            }
            if (successes + (skipsSucceed ? skipped : 0) >= needed) {
                return finish(agent, Status.SUCCESS, successes, failures);
            }
            if (children.length - failures < needed || failures == fatal) {
                return finish(agent, Status.FAILURE, successes, failures);
            }
        }
        return skipped == children.length ? Status.SKIPPED : Status.RUNNING;
    }
}
