package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Decorator;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.Word;

final class RunOnce extends Decorator {
    private static final Port THEN_SKIP = Port.input(
                    "then_skip",
                    Declared.BOOL,
                    "Whether it is skipped afterwards. If not, it repeats the child's result.")
            .byDefault("true");
    static final NodeType TYPE = NodeType.of(
                    "RunOnce",
                    Category.DECORATOR,
                    Groups.BRANCHES,
                    "Lets its child finish once, and never runs it again.",
                    RunOnce::new,
                    THEN_SKIP)
            .onlyIn(4);

    private final Binding thenSkip;

    /** 1 after a success, -1 after a failure. */
    private final Word outcome;

    private RunOnce(NodeSetup setup) {
        super(setup);
        thenSkip = setup.port(THEN_SKIP);
        outcome = setup.word();
    }

    @Override
    protected Status run(Agent agent) {
        if (outcome.get(agent) != 0) {
            Status result = thenSkip.flagOr(agent, true)
                    ? Status.SKIPPED
                    : outcome.get(agent) > 0 ? Status.SUCCESS : Status.FAILURE;
            explain(agent, result, "its child has already run once");
            return result;
        }
        markRunning(agent);
        Status result = tickChild(agent);
        if (result.isFinished()) {
            outcome.set(agent, result == Status.SUCCESS ? 1 : -1);
        }
        return result;
    }
}
