package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Numbers;
import dev.thicket.engine.trace.Candidate;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Decorator;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.Timer;
import dev.thicket.engine.tree.node.Word;
import java.util.List;

final class Cooldown extends Decorator {
    private static final Port TIME =
            Port.input("msec", Declared.UNSIGNED, "How long the child must rest, in milliseconds.");
    private static final Port AFTER_FAILURE = Port.input(
                    "after_failure", Declared.BOOL, "Whether the child also rests after it has failed.")
            .byDefault("false");
    static final NodeType TYPE = NodeType.of(
            "Cooldown",
            Category.DECORATOR,
            Groups.TIME,
            "Runs its child. For a while after that has succeeded, it fails without running it.",
            Cooldown::new,
            TIME,
            AFTER_FAILURE);

    private final Binding time;
    private final Binding afterFailure;

    /** The first tick on which the child may run again. Halts and restarts leave it alone. */
    private final Word ready;

    private Cooldown(NodeSetup setup) {
        super(setup);
        time = setup.port(TIME);
        afterFailure = setup.port(AFTER_FAILURE);
        ready = setup.word();
    }

    @Override
    protected Status run(Agent agent) {
        long left = ready.get(agent) - agent.now();
        if (left > 0) {
            if (agent.explaining()) {
                Candidate resting = Candidate.of(child.site().id().label(), "coolingDown", "not available")
                        .coolingFor(agent.seconds(left));
                site().explain(
                                agent,
                                Status.FAILURE,
                                "cooling down for another " + Numbers.brief(agent.seconds(left)) + " s",
                                null,
                                List.of(resting));
            }
            return Status.FAILURE;
        }
        Status result = tickChild(agent);
        if (result == Status.SUCCESS || (result == Status.FAILURE && afterFailure.flag(agent))) {
            ready.set(agent, agent.now() + Timer.ticks(agent, time.integer(agent)));
        }
        return result;
    }
}
