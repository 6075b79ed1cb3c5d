package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.ScriptPort;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Script and ScriptCondition. */
final class ScriptLeaves {
    private static final Port CODE = Port.input(
                    "code", Declared.STRING, "The script, such as ammo := 6; alert := true.")
            .holding(Port.Holds.SCRIPT);
    private static final Port CONDITION = Port.input("code", Declared.NONE, "The condition, such as ammo > 0.")
            .holding(Port.Holds.SCRIPT);
    static final List<NodeType> TYPES = List.of(
            NodeType.of("Script", Category.ACTION, Groups.BLACKBOARD, "Runs a script, and succeeds.", Script::new, CODE)
                    .onlyIn(4),
            NodeType.of(
                            "ScriptCondition",
                            Category.CONDITION,
                            Groups.BLACKBOARD,
                            "Succeeds if a condition is true, and fails otherwise.",
                            Condition::new,
                            CONDITION)
                    .onlyIn(4));

    private ScriptLeaves() {}

    private static final class Script extends Node {
        private final ScriptPort code;

        Script(NodeSetup setup) {
            super(setup);
            code = new ScriptPort(setup, CODE);
        }

        @Override
        protected Status run(Agent agent) {
            Expression script = code.find(agent);
            if (script != null) {
                script.run(agent);
            }
            return Status.SUCCESS;
        }
    }

    private static final class Condition extends Node {
        private final ScriptPort code;
        private final @Nullable Expression fixed;

        Condition(NodeSetup setup) {
            super(setup);
            code = new ScriptPort(setup, CONDITION);
            fixed = code.fixed();
        }

        @Override
        protected Status run(Agent agent) {
            boolean holds = fixed == null ? code.test(agent) : fixed.test(agent);
            Status result = holds ? Status.SUCCESS : Status.FAILURE;
            site().explainByEvidence(agent, result, CONDITION.name());
            return result;
        }
    }
}
