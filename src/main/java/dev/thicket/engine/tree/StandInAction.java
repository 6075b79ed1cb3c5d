package dev.thicket.engine.tree;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.Remapping;
import dev.thicket.engine.tree.node.TreeScope;
import dev.thicket.engine.tree.node.Word;
import org.jspecify.annotations.Nullable;

/** A stand-in that runs a script, takes its time and then has an outcome. */
final class StandInAction implements Action {
    private final @Nullable Expression script;
    private final @Nullable Expression when;
    private final int duration;
    private final Status outcome;
    private final Word started;

    StandInAction(NodeSetup setup, Definition standIn) {
        StandInChecks.checkFields(standIn, setup.compilation().findings());
        TreeScope ports = Remapping.forStandIn(setup, 4);
        script = standIn.has(StandIns.SCRIPT) ? setup.expression(standIn.get(StandIns.SCRIPT), ports) : null;
        when = standIn.has(StandIns.WHEN) ? setup.expression(standIn.get(StandIns.WHEN), ports) : null;
        duration = setup.compilation().ticks(standIn.get(StandIns.DURATION));
        outcome = Status.valueOf(standIn.get(StandIns.OUTCOME).name());
        started = setup.word();
    }

    @Override
    public void start(Agent agent) {
        started.set(agent, agent.now());
        if (script != null) {
            script.run(agent);
        }
    }

    @Override
    public Status tick(Agent agent) {
        boolean due = agent.now() - started.get(agent) >= duration;
        Status result =
                !due ? Status.RUNNING : when == null ? outcome : when.test(agent) ? Status.SUCCESS : Status.FAILURE;
        if (agent.explaining()) {
            agent.because(
                    due && when != null ? "by its stand-in: " + agent.evidence().text() : "by its stand-in");
        }
        return result;
    }
}
