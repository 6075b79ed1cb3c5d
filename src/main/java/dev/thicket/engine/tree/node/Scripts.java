package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.tree.file.Attributes;
import org.jspecify.annotations.Nullable;

/** A node's preconditions and postconditions. */
final class Scripts {
    private final @Nullable Expression failureIf;
    private final @Nullable Expression successIf;
    private final @Nullable Expression skipIf;
    private final @Nullable Expression whileTrue;
    private final @Nullable Expression onSuccess;
    private final @Nullable Expression onFailure;
    private final @Nullable Expression post;
    private final @Nullable Expression onHalted;

    private Scripts(NodeSetup setup) {
        failureIf = compile(setup, "_failureIf");
        successIf = compile(setup, "_successIf");
        skipIf = compile(setup, "_skipIf");
        whileTrue = compile(setup, "_while");
        onSuccess = compile(setup, "_onSuccess");
        onFailure = compile(setup, "_onFailure");
        post = compile(setup, "_post");
        onHalted = compile(setup, "_onHalted");
    }

    /** Null for a node that has none, as most have. */
    static @Nullable Scripts of(NodeSetup setup) {
        return setup.format() == 4 && Attributes.SCRIPTS.stream().anyMatch(name -> setup.attribute(name) != null)
                ? new Scripts(setup)
                : null;
    }

    private static @Nullable Expression compile(NodeSetup setup, String name) {
        String text = setup.attribute(name);
        if (text != null && text.isBlank()) {
            setup.error(name, "has an empty " + name + ". Write a script, or remove the attribute.");
            return null;
        }
        return text == null ? null : setup.expression(name, text);
    }

    /** The result that a precondition gives in place of the node's own, if one does. */
    @Nullable
    Status before(Node node, Agent agent) {
        boolean idle = node.isIdle(agent);
        if (idle && failureIf != null && failureIf.test(agent)) {
            return fired(node, agent, "_failureIf", Status.FAILURE);
        }
        if (idle && successIf != null && successIf.test(agent)) {
            return fired(node, agent, "_successIf", Status.SUCCESS);
        }
        if (idle && skipIf != null && skipIf.test(agent)) {
            return fired(node, agent, "_skipIf", Status.SKIPPED);
        }
        if (whileTrue != null && (idle || node.isRunning(agent)) && !whileTrue.test(agent)) {
            Status skipped = fired(node, agent, "_while", Status.SKIPPED);
            node.reset(agent);
            return skipped;
        }
        return null;
    }

    private static Status fired(Node node, Agent agent, String precondition, Status result) {
        node.site().explainByEvidence(agent, result, precondition);
        return result;
    }

    void after(Status result, Agent agent) {
        run(result == Status.SUCCESS ? onSuccess : onFailure, agent);
        run(post, agent);
    }

    void halted(Agent agent) {
        run(onHalted, agent);
    }

    private static void run(@Nullable Expression script, Agent agent) {
        if (script != null) {
            script.run(agent);
        }
    }
}
