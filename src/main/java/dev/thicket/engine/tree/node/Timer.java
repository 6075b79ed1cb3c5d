package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Numbers;
import java.util.function.Consumer;

/** A node's timer, on simulated time. */
public final class Timer {
    // Otherwise the state is the tick on which it is due.
    private static final long NOT_STARTED = 0;
    private static final long EXPIRED = -1;
    private static final long ENDLESS = -2;

    private final Word state;
    private final Word startedIn;
    private final Alarms.Shared shared;
    private final int index;
    private final Consumer<Agent> onExpiry;

    /** @param index its node's place in the tree, parents first */
    Timer(Word state, Word startedIn, Alarms.Shared shared, int index, Consumer<Agent> onExpiry) {
        this.state = state;
        this.startedIn = startedIn;
        this.shared = shared;
        this.index = index;
        this.onExpiry = onExpiry;
    }

    /** Rounded half up, and at least 1 unless the time is 0, as every duration is. */
    public static long ticks(Agent agent, long milliseconds) {
        return Math.max(
                Long.signum(milliseconds), (milliseconds * agent.program().tickRate() + 500) / 1000);
    }

    /** A timer of no time has expired at once, and tells nobody. */
    public void start(Agent agent, long milliseconds) {
        state.set(agent, milliseconds == 0 ? EXPIRED : agent.now() + ticks(agent, milliseconds));
        startedIn.set(agent, shared.pass().get(agent));
        schedule(agent);
    }

    /** Leaves it started, but never to expire. */
    public void runForEver(Agent agent) {
        state.set(agent, ENDLESS);
    }

    public void cancel(Agent agent) {
        state.set(agent, NOT_STARTED);
    }

    public boolean isStarted(Agent agent) {
        return state.get(agent) != NOT_STARTED;
    }

    public boolean hasExpired(Agent agent) {
        return state.get(agent) == EXPIRED;
    }

    /** For an explanation. */
    public String timeLeft(Agent agent) {
        return Numbers.brief(agent.seconds(state.get(agent) - agent.now())) + " s left";
    }

    int index() {
        return index;
    }

    /** The pass in which it was started if it is due, and otherwise the largest long. */
    long dueFrom(Agent agent) {
        return state.get(agent) > 0 && state.get(agent) <= agent.now() ? startedIn.get(agent) : Long.MAX_VALUE;
    }

    void expire(Agent agent) {
        state.set(agent, EXPIRED);
        onExpiry.accept(agent);
    }

    void schedule(Agent agent) {
        long due = state.get(agent);
        Word nextDue = shared.nextDue();
        if (due > 0 && (nextDue.get(agent) == 0 || due < nextDue.get(agent))) {
            nextDue.set(agent, due);
        }
    }
}
