package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import java.util.List;

/** The sequence and the fallback that start from their first child on every tick. */
final class Reactive extends Node {
    static final List<NodeType> TYPES = List.of(
            NodeType.of(
                    "ReactiveSequence",
                    Category.CONTROL,
                    Groups.SEQUENCES,
                    "A Sequence that checks its earlier children again on every tick, and halts the running one if one of them fails.",
                    setup -> new Reactive(setup, Status.SUCCESS)),
            NodeType.of(
                    "ReactiveFallback",
                    Category.CONTROL,
                    Groups.SELECTORS,
                    "A Fallback that tries its earlier children again on every tick, and halts the running one if one of them no longer fails.",
                    setup -> new Reactive(setup, Status.FAILURE)));

    private final Status onward;

    private Reactive(NodeSetup setup, Status onward) {
        super(setup);
        this.onward = onward;
    }

    @Override
    protected Status run(Agent agent) {
        markRunning(agent);
        boolean allSkipped = children.length > 0;
        for (Node child : children) {
            Status result = child.tick(agent);
            if (result == onward) {
                allSkipped = false;
            } else if (result == Status.SKIPPED) {
                child.reset(agent);
            } else if (result == Status.RUNNING) {
                resetAllBut(agent, child);
                return result;
            } else {
                resetAll(agent);
                explainByChild(agent, result, child, result);
                return result;
            }
        }
        resetAll(agent);
        return allSkipped ? Status.SKIPPED : onward;
    }

    @SuppressWarnings("ReferenceEquality")
    private void resetAllBut(Agent agent, Node running) {
        for (Node child : children) {
            if (child != running) {
                child.reset(agent);
            }
        }
    }
}
