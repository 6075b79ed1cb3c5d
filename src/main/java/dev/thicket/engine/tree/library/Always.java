package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import java.util.List;

/** AlwaysSuccess and AlwaysFailure. */
final class Always extends Node {
    static final List<NodeType> TYPES = List.of(
            NodeType.of(
                    "AlwaysSuccess",
                    Category.ACTION,
                    Groups.RESULTS,
                    "Succeeds at once.",
                    setup -> new Always(setup, Status.SUCCESS)),
            NodeType.of(
                    "AlwaysFailure",
                    Category.ACTION,
                    Groups.RESULTS,
                    "Fails at once.",
                    setup -> new Always(setup, Status.FAILURE)));

    private final Status result;

    private Always(NodeSetup setup, Status result) {
        super(setup);
        this.result = result;
    }

    @Override
    protected Status run(Agent agent) {
        return result;
    }
}
