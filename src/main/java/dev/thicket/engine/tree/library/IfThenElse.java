package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Word;

final class IfThenElse extends Conditional {
    static final NodeType TYPE = NodeType.of(
                    "IfThenElse",
                    Category.CONTROL,
                    Groups.BRANCHES,
                    "Runs its first child once. If that succeeds it runs the second, and otherwise the third; with no third it fails.",
                    IfThenElse::new)
            .taking(TWO_OR_THREE);

    /** The index of the chosen branch, or 0. */
    private final Word chosen;

    private IfThenElse(NodeSetup setup) {
        super(setup);
        chosen = setup.word();
    }

    @Override
    protected Status run(Agent agent) {
        markRunning(agent);
        int branch = (int) chosen.get(agent);
        if (branch == 0) {
            Status condition = tickCondition(agent);
            if (condition == Status.RUNNING || (condition == Status.FAILURE && children.length == 2)) {
                explainByChild(agent, condition, children[0], condition);
                return condition;
            }
            branch = condition == Status.SUCCESS ? 1 : 2;
        }
        Status result = tickBranch(agent, branch);
        chosen.set(agent, result == Status.RUNNING ? branch : 0);
        return result;
    }

    @Override
    protected void stop(Agent agent) {
        chosen.set(agent, 0);
    }
}
