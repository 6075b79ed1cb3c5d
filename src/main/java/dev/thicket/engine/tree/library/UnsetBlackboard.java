package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.file.Direction;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.TreeScope;
import org.jspecify.annotations.Nullable;

final class UnsetBlackboard extends Node {
    private static final Port KEY = new Port(
            "key", Direction.OUTPUT, Declared.STRING, Port.Holds.KEY, null, true, "The key to remove, without braces.");
    static final NodeType TYPE = NodeType.of(
                    "UnsetBlackboard",
                    Category.ACTION,
                    Groups.BLACKBOARD,
                    "Removes a key from this tree's own blackboard, and succeeds.",
                    UnsetBlackboard::new,
                    KEY)
            .onlyIn(4);

    private final Binding key;
    private final TreeScope scope;
    private final @Nullable String ownName;

    private UnsetBlackboard(NodeSetup setup) {
        super(setup);
        key = setup.port(KEY);
        scope = setup.scope();
        String literal = key.literal();
        ownName = literal == null ? null : scope.own(literal);
    }

    @Override
    protected Status run(Agent agent) {
        int slot = agent.blackboard().find(ownName != null ? ownName : scope.own(key.text(agent)));
        if (slot >= 0) {
            agent.blackboard().remove(slot);
        }
        return Status.SUCCESS;
    }
}
