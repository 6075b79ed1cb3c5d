package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Decorator;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import java.util.List;

/** Format 3's BlackboardCheckInt, Double, String and Bool. */
final class BlackboardCheck extends Decorator {
    private static final double TOLERANCE = 0x1p-23;
    private static final Port MISMATCH = Port.input(
                    "return_on_mismatch", Declared.STATUS, "Its result while the two differ.")
            .byDefault("FAILURE");
    static final List<NodeType> TYPES = List.of(
            type("Int", Declared.INT),
            type("Double", Declared.DOUBLE),
            type("String", Declared.STRING),
            type("Bool", Declared.BOOL));

    private final Declared type;
    private final Binding first;
    private final Binding second;
    private final Binding mismatch;

    private BlackboardCheck(NodeSetup setup, Declared type) {
        super(setup);
        this.type = type;
        first = setup.port(Port.input("value_A", type, ""));
        second = setup.port(Port.input("value_B", type, ""));
        mismatch = setup.port(MISMATCH);
    }

    /** The ports have no type at load: they are only read as one. */
    private static NodeType type(String suffix, Declared type) {
        return NodeType.of(
                        "BlackboardCheck" + suffix,
                        Category.DECORATOR,
                        Groups.BLACKBOARD,
                        "Runs its child while two values of type " + Names.of(type)
                                + " are equal, checking on every tick.",
                        setup -> new BlackboardCheck(setup, type),
                        Port.input("value_A", Declared.NONE, "One value, usually a {key}.")
                                .naming(NameKind.ALIKE)
                                .optional(),
                        Port.input("value_B", Declared.NONE, "The other.")
                                .naming(NameKind.ALIKE)
                                .optional(),
                        MISMATCH)
                .onlyIn(3);
    }

    @Override
    protected Status run(Agent agent) {
        markRunning(agent);
        if (areEqual(agent)) {
            return tickChild(agent);
        }
        child.reset(agent);
        Status result = mismatch.tryRead(agent) == null ? Status.FAILURE : mismatch.status(agent);
        explain(agent, result, "its two values differ");
        return result;
    }

    private boolean areEqual(Agent agent) {
        Value value = first.tryRead(agent);
        if (value == null) {
            return false;
        }
        double number = value.number();
        String text = value.text();
        value = second.tryRead(agent);
        if (value == null) {
            return false;
        }
        if (type == Declared.STRING) {
            return text.equals(value.text());
        }
        return type == Declared.BOOL
                ? (number != 0) == (value.number() != 0)
                : Math.abs(number - value.number()) <= TOLERANCE;
    }
}
