package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What can ask a tree for another pass: its wake flag, and its timers, which expire at the start of a tick. */
public final class Alarms {
    /**
     * The words that a tree's timers share.
     *
     * @param nextDue the earliest tick on which a timer may be due, or 0
     * @param pass counts the passes over the tree
     */
    record Shared(Word nextDue, Word pass) {}

    private final int wakeFlag;
    private final Function<String, Word> reserve;

    /** Parents first, then from left to right. */
    private final List<Timer> timers = new ArrayList<>();

    /** A tree without timers has none. */
    private @Nullable Shared shared;

    /** @param reserve gives the word of the tree's memory whose name ends so */
    public Alarms(int wakeFlag, Function<String, Word> reserve) {
        this.wakeFlag = wakeFlag;
        this.reserve = reserve;
    }

    Timer add(int index, Word state, Word startedIn, Consumer<Agent> onExpiry) {
        shared = new Shared(reserve.apply(""), reserve.apply("/pass"));
        Timer timer = new Timer(state, startedIn, shared, index, onExpiry);
        // A parent is made after its children.
        int at = timers.size();
        while (at > 0 && timers.get(at - 1).index() > index) {
            at--;
        }
        timers.add(at, timer);
        return timer;
    }

    public void wake(Agent agent) {
        agent.marks()[wakeFlag] = 1;
    }

    /** Sets the wake flag and gives RUNNING, so that the tree is passed over again within this tick. */
    public Status yieldPass(Agent agent) {
        wake(agent);
        return Status.RUNNING;
    }

    /** Whether the wake flag was set. It is now clear. */
    public boolean takeWake(Agent agent) {
        byte[] marks = agent.marks();
        boolean set = marks[wakeFlag] != 0;
        marks[wakeFlag] = 0;
        return set;
    }

    /** Comes before each pass over the tree. */
    public void countPass(Agent agent) {
        if (shared != null) {
            shared.pass().set(agent, shared.pass().get(agent) + 1);
        }
    }

    /** Those that are due together expire in the order in which they started, as they would on a real clock. */
    public void expireTimers(Agent agent) {
        if (shared == null
                || shared.nextDue().get(agent) == 0
                || shared.nextDue().get(agent) > agent.now()) {
            return;
        }
        shared.nextDue().set(agent, 0);
        long pass = -1;
        while (pass != Long.MAX_VALUE) {
            pass = expireThoseOf(pass, agent);
        }
        for (int index = 0; index < timers.size(); index++) {
            timers.get(index).schedule(agent);
        }
    }

    /** Expires the due timers that started in one pass, and gives the earliest pass of those that are left. */
    private long expireThoseOf(long pass, Agent agent) {
        long next = Long.MAX_VALUE;
        for (int index = 0; index < timers.size(); index++) {
            long started = timers.get(index).dueFrom(agent);
            if (started == pass) {
                timers.get(index).expire(agent);
            } else {
                next = Math.min(next, started);
            }
        }
        return next;
    }
}
