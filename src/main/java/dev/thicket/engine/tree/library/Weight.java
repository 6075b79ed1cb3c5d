package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Decorator;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.ScriptPort;

/** Gives its branch a weight for the selector above it. Being a node, the weight moves with the branch. */
final class Weight extends Decorator {
    private static final Port VALUE = Port.input(
                    "value",
                    Declared.STRING,
                    "A number or an expression, such as 100 - health. At 0 or less the branch is never chosen.")
            .holding(Port.Holds.SCRIPT);
    static final NodeType TYPE = NodeType.of(
            "Weight",
            Category.DECORATOR,
            Groups.SELECTORS,
            "Gives its child a weight under a WeightedSelector, or a score under a UtilitySelector.",
            Weight::new,
            VALUE);

    private final ScriptPort value;

    private Weight(NodeSetup setup) {
        super(setup);
        value = new ScriptPort(setup, VALUE);
    }

    double weigh(Agent agent) {
        Expression weight = value.find(agent);
        if (weight == null) {
            throw failure(agent, "has an empty value.");
        }
        return weight.number(agent);
    }

    /** What explanations call the branch. */
    String branch() {
        return site().id().label().equals(TYPE.id())
                ? child.site().id().label()
                : site().id().label();
    }

    @Override
    protected Status run(Agent agent) {
        return tickChild(agent);
    }
}
