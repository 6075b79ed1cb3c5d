package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Decorator;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.Timer;

final class Delay extends Decorator {
    private static final Port TIME =
            Port.input("delay_msec", Declared.UNSIGNED, "How long to wait first, in milliseconds.");
    static final NodeType TYPE =
            NodeType.of("Delay", Category.DECORATOR, Groups.TIME, "Waits, then runs its child.", Delay::new, TIME);

    private final Binding time;
    private final Timer timer;

    private Delay(NodeSetup setup) {
        super(setup);
        time = setup.port(TIME);
        timer = setup.timer(setup.alarms()::wake);
        if (time.literalNumber() == 0) {
            setup.warning(
                    TIME.name(),
                    "has no time, so here its child runs at once. In BehaviorTree.CPP that is a race, and it may wait a tick. Remove the Delay, or give it a time.");
        }
    }

    @Override
    protected Status run(Agent agent) {
        long milliseconds = time.integer(agent);
        if (!timer.isStarted(agent)) {
            timer.start(agent, milliseconds);
            markRunning(agent);
        }
        if (!timer.hasExpired(agent)) {
            if (agent.explaining()) {
                explain(agent, Status.RUNNING, timer.timeLeft(agent));
            }
            return Status.RUNNING;
        }
        Status result = tickChild(agent);
        if (result.isFinished()) {
            timer.cancel(agent);
        }
        return result;
    }

    @Override
    protected void stop(Agent agent) {
        timer.cancel(agent);
    }
}
