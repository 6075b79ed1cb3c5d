package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Refusal;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Alarms;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Decorator;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.Word;
import java.util.List;

/** Repeat, and RetryUntilSuccessful, which is the same with the results exchanged. */
final class Repeat extends Decorator {
    private static final long UNLIMITED = -1;
    private static final Port CYCLES =
            Port.input("num_cycles", Declared.INT, "How many times the child must succeed; -1 is for ever.");
    private static final Port ATTEMPTS =
            Port.input("num_attempts", Declared.INT, "How many times the child may be tried; -1 is without limit.");

    static final List<NodeType> TYPES = List.of(
            NodeType.of(
                    "Repeat",
                    Category.DECORATOR,
                    Groups.LOOPS,
                    "Runs its child again at once each time it succeeds, a number of times. Fails when it fails.",
                    setup -> new Repeat(setup, CYCLES, Status.SUCCESS),
                    CYCLES),
            NodeType.of(
                    "RetryUntilSuccessful",
                    Category.DECORATOR,
                    Groups.LOOPS,
                    "Tries its child again at once each time it fails, a number of times. Succeeds when it succeeds.",
                    setup -> new Repeat(setup, ATTEMPTS, Status.FAILURE),
                    ATTEMPTS),
            NodeType.of(
                            "RetryUntilSuccesful",
                            Category.DECORATOR,
                            Groups.LOOPS,
                            "RetryUntilSuccessful, as versions up to 3.5 spelt it.",
                            Repeat::misspelt,
                            ATTEMPTS)
                    .onlyIn(3));

    private final Binding limit;
    private final Status again;
    private final boolean yields;
    private final Word count;
    private final Alarms alarms;

    private Repeat(NodeSetup setup, Port limit, Status again) {
        super(setup);
        this.limit = setup.port(limit);
        this.again = again;
        yields = setup.format() == 4;
        count = setup.word();
        alarms = setup.alarms();
    }

    private static Node misspelt(NodeSetup setup) {
        setup.warning("", "is a spelling that was dropped in 3.6.1. Write RetryUntilSuccessful." + Refusal.ENDING);
        return new Repeat(setup, ATTEMPTS, Status.FAILURE);
    }

    @Override
    protected Status run(Agent agent) {
        long most = limit.integer(agent);
        markRunning(agent);
        while (hasMore(agent, most)) {
            boolean fresh = child.isIdle(agent);
            Status result = child.tick(agent);
            if (result == Status.RUNNING) {
                return result;
            }
            child.reset(agent);
            if (result != again) {
                if (result != Status.SKIPPED) {
                    count.set(agent, 0);
                }
                explainByChild(agent, result, child, result);
                return result;
            }
            count.set(agent, count.get(agent) + 1);
            // Only format 4 reads the limit again, and only after a failure.
            Value reread = yields && again == Status.FAILURE ? limit.tryRead(agent) : null;
            most = reread == null ? most : (long) reread.number();
            if (yields && fresh && hasMore(agent, most)) {
                return alarms.yieldPass(agent);
            }
        }
        count.set(agent, 0);
        explain(agent, again, "its count is used up");
        return again;
    }

    private boolean hasMore(Agent agent, long most) {
        return most == UNLIMITED || count.get(agent) < most;
    }

    @Override
    protected void stop(Agent agent) {
        count.set(agent, 0);
    }
}
