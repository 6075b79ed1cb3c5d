package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Decorator;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import java.util.List;

/** A call of another tree, whose top node the loader makes its child. */
public final class SubTree extends Decorator {
    private static final Port AUTOREMAP = Port.input(
                    "_autoremap", Declared.BOOL, "Whether it shares every key of this tree that does not begin with _.")
            .byDefault("false");
    private static final Port SHARED = Port.input(
                    "__shared_blackboard", Declared.BOOL, "Whether it uses this tree's blackboard itself.")
            .byDefault("false");
    private static final Port FORWARD = Port.input(
                    "__autoremap", Declared.BOOL, "Whether it shares every key of this tree.")
            .byDefault("false");

    static final List<NodeType> TYPES = List.of(
            type(
                    "SubTree",
                    4,
                    AUTOREMAP,
                    "Runs the tree named by ID, on a blackboard of its own. Any other attribute gives it a key: p=\"{k}\" shares this tree's k as p, and p=\"7\" sets p once."),
            type(
                    "SubTree",
                    3,
                    SHARED,
                    "Runs the tree named by ID, on a blackboard of its own. Any other attribute shares a key: p=\"k\" shares this tree's k as p."),
            type("SubTreePlus", 3, FORWARD, "A SubTree where p=\"{k}\" shares a key and p=\"7\" sets a text."));

    public SubTree(NodeSetup setup) {
        super(setup);
    }

    private static NodeType type(String id, int format, Port sharing, String help) {
        return NodeType.of(id, Category.SUBTREE, Groups.SUBTREES, help, SubTree::new, sharing)
                .withAnyPorts()
                .onlyIn(format);
    }

    @Override
    protected Status run(Agent agent) {
        if (isIdle(agent)) {
            markRunning(agent);
        }
        return tickChild(agent);
    }
}
