package dev.thicket.engine.tree;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.file.NodeModel;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;

/** Takes the place of a node that cannot be made, so that loading can go on and find the tree's other mistakes. */
final class Unrunnable extends Node {
    static final NodeType UNKNOWN =
            NodeType.of("", Category.CONTROL, "", "", Unrunnable::new).withAnyPorts();

    Unrunnable(NodeSetup setup) {
        super(setup);
    }

    static NodeType describedBy(NodeModel model) {
        return NodeType.of(model.id(), model.category(), "", "", Unrunnable::new)
                .describedBy(model);
    }

    @Override
    protected Status run(Agent agent) {
        throw failure(agent, "cannot run: its tree has errors.");
    }
}
