package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.Timer;

final class Sleep extends Node {
    private static final Port TIME = Port.input("msec", Declared.UNSIGNED, "How long to wait, in milliseconds.");
    static final NodeType TYPE = NodeType.of(
                    "Sleep", Category.ACTION, Groups.TIME, "Waits, then succeeds.", Sleep::new, TIME)
            .onlyIn(4);

    private final Binding time;
    private final Timer timer;

    private Sleep(NodeSetup setup) {
        super(setup);
        time = setup.port(TIME);
        timer = setup.timer(setup.alarms()::wake);
    }

    @Override
    protected Status run(Agent agent) {
        if (stored(agent).isFinished()) {
            return stored(agent);
        }
        if (isIdle(agent)) {
            timer.start(agent, time.integer(agent));
        }
        if (timer.hasExpired(agent)) {
            return Status.SUCCESS;
        }
        if (agent.explaining()) {
            explain(agent, Status.RUNNING, timer.timeLeft(agent));
        }
        return Status.RUNNING;
    }

    @Override
    protected void stop(Agent agent) {
        timer.cancel(agent);
    }
}
