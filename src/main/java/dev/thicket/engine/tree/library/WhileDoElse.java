package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Children;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import java.util.List;

final class WhileDoElse extends Conditional {
    private static final NodeType TYPE = NodeType.of(
            "WhileDoElse",
            Category.CONTROL,
            Groups.BRANCHES,
            "Checks its first child on every tick. While that succeeds it runs the second, and otherwise the third, halting the other.",
            WhileDoElse::new);
    static final List<NodeType> TYPES =
            List.of(TYPE.onlyIn(4).taking(TWO_OR_THREE), TYPE.onlyIn(3).taking(new Children(3, 3, false)));

    private WhileDoElse(NodeSetup setup) {
        super(setup);
    }

    @Override
    protected Status run(Agent agent) {
        markRunning(agent);
        Status condition = tickCondition(agent);
        if (condition == Status.RUNNING) {
            return condition;
        }
        int other = condition == Status.SUCCESS ? 2 : 1;
        if (other < children.length) {
            children[other].reset(agent);
        }
        return tickBranch(agent, condition == Status.SUCCESS ? 1 : 2);
    }
}
