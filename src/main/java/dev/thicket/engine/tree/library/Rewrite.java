package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Decorator;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import java.util.List;

/** The decorators that only put another result in place of their child's. */
final class Rewrite extends Decorator {
    static final List<NodeType> TYPES = List.of(
            type(
                    "Inverter",
                    Groups.RESULTS,
                    Status.FAILURE,
                    Status.SUCCESS,
                    Status.SKIPPED,
                    "Succeeds when its child fails, and fails when it succeeds."),
            type(
                    "ForceSuccess",
                    Groups.RESULTS,
                    Status.SUCCESS,
                    Status.SUCCESS,
                    Status.SKIPPED,
                    "Succeeds when its child finishes, either way."),
            type(
                    "ForceFailure",
                    Groups.RESULTS,
                    Status.FAILURE,
                    Status.FAILURE,
                    Status.SKIPPED,
                    "Fails when its child finishes, either way."),
            type(
                    "KeepRunningUntilFailure",
                    Groups.LOOPS,
                    Status.RUNNING,
                    Status.FAILURE,
                    Status.RUNNING,
                    "Runs its child again, a tick later, each time it succeeds. Fails when it fails."));

    private final Status forSuccess;
    private final Status forFailure;
    private final Status forSkipped;

    private Rewrite(NodeSetup setup, Status forSuccess, Status forFailure, Status forSkipped) {
        super(setup);
        this.forSuccess = forSuccess;
        this.forFailure = forFailure;
        this.forSkipped = forSkipped;
    }

    private static NodeType type(
            String id, String group, Status forSuccess, Status forFailure, Status forSkipped, String help) {
        return NodeType.of(
                id, Category.DECORATOR, group, help, setup -> new Rewrite(setup, forSuccess, forFailure, forSkipped));
    }

    @Override
    protected Status run(Agent agent) {
        markRunning(agent);
        Status result = tickChild(agent);
        if (result == Status.RUNNING) {
            return result;
        }
        Status rewritten = result == Status.SUCCESS ? forSuccess : result == Status.FAILURE ? forFailure : forSkipped;
        explainByChild(agent, rewritten, child, result);
        return rewritten;
    }
}
