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
import dev.thicket.engine.tree.node.ScriptPort;
import dev.thicket.engine.tree.node.Word;

/** Only a finished child closes it: after a halt it is still open, as in the library. */
final class Precondition extends Decorator {
    private static final Port IF =
            Port.input("if", Declared.STRING, "The condition.").holding(Port.Holds.SCRIPT);
    private static final Port ELSE = Port.input("else", Declared.STATUS, "Its result while the condition is false.")
            .byDefault("FAILURE");
    static final NodeType TYPE = NodeType.of(
                    "Precondition",
                    Category.DECORATOR,
                    Groups.BRANCHES,
                    "Runs its child if a condition is true. The condition is not checked again until the child has finished.",
                    Precondition::new,
                    IF,
                    ELSE)
            .onlyIn(4);

    private final ScriptPort condition;
    private final Binding otherwise;
    private final Word open;

    private Precondition(NodeSetup setup) {
        super(setup);
        condition = new ScriptPort(setup, IF);
        otherwise = setup.port(ELSE);
        open = setup.word();
    }

    @Override
    protected Status run(Agent agent) {
        Status ifFalse = otherwise.status(agent);
        if (open.get(agent) == 0) {
            boolean holds = condition.test(agent);
            site().explainByEvidence(agent, holds ? Status.RUNNING : ifFalse, IF.name());
            if (!holds) {
                return ifFalse;
            }
        }
        Status result = tickChild(agent);
        open.set(agent, result.isFinished() ? 0 : 1);
        return result;
    }
}
