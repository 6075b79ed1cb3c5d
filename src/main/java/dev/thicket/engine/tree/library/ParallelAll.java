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

final class ParallelAll extends Concurrent {
    private static final Port FAILURES =
            Port.input("max_failures", Declared.INT, Parallel.FAILURES_HELP).byDefault("1");
    static final NodeType TYPE = NodeType.of(
                    "ParallelAll",
                    Category.CONTROL,
                    Groups.PARALLELS,
                    "Runs all its children together and waits for every one of them. Then it fails if too many failed.",
                    ParallelAll::new,
                    FAILURES)
            .onlyIn(4);

    private final Binding maxFailures;

    private ParallelAll(NodeSetup setup) {
        super(setup);
        maxFailures = limitPort(setup, FAILURES);
    }

    @Override
    protected Status run(Agent agent) {
        long fatal = limit(agent, maxFailures);
        int successes = 0;
        int failures = 0;
        int skipped = 0;
        markRunning(agent);
        for (Node child : children) {
            Status result = child.stored(agent).isFinished() ? child.stored(agent) : child.tick(agent);
            successes += result == Status.SUCCESS ? 1 : 0;
            failures += result == Status.FAILURE ? 1 : 0;
            skipped += result == Status.SKIPPED ? 1 : 0;
        }
        if (skipped == children.length) {
            return Status.SKIPPED;
        }
        if (successes + failures + skipped < children.length) {
            return Status.RUNNING;
        }
        return finish(agent, failures >= fatal ? Status.FAILURE : Status.SUCCESS, successes, failures);
    }
}
