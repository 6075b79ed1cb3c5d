package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Alarms;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Decorator;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.Timer;

final class Timeout extends Decorator {
    private static final Port TIME =
            Port.input("msec", Declared.UNSIGNED, "How long the child may run, in milliseconds; 0 is without limit.");
    static final NodeType TYPE = NodeType.of(
            "Timeout",
            Category.DECORATOR,
            Groups.TIME,
            "Runs its child, but halts it and fails if it takes too long.",
            Timeout::new,
            TIME);

    private final Binding time;
    private final Alarms alarms;
    private final Timer timer;
    private final boolean survivesHalt;

    private Timeout(NodeSetup setup) {
        super(setup);
        time = setup.port(TIME);
        alarms = setup.alarms();
        timer = setup.timer(this::expire);
        survivesHalt = setup.format() == 3;
    }

    @Override
    protected Status run(Agent agent) {
        long milliseconds = time.integer(agent);
        if (!timer.isStarted(agent)) {
            markRunning(agent);
            if (milliseconds == 0) {
                timer.runForEver(agent);
            } else {
                timer.start(agent, milliseconds);
            }
        }
        if (timer.hasExpired(agent)) {
            timer.cancel(agent);
            explain(agent, Status.FAILURE, "its child ran out of time");
            return Status.FAILURE;
        }
        Status result = tickChild(agent);
        if (result.isFinished()) {
            timer.cancel(agent);
        }
        return result;
    }

    private void expire(Agent agent) {
        if (child.isRunning(agent)) {
            child.reset(agent);
            alarms.wake(agent);
        } else {
            timer.runForEver(agent);
        }
    }

    @Override
    protected void stop(Agent agent) {
        if (!survivesHalt) {
            timer.cancel(agent);
        }
    }
}
