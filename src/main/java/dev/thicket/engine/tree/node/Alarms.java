package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What can ask a tree for another pass: its wake flag, and its timers, which expire at the start of a tick. */
public final class Alarms {
    private final int wakeFlag;
    private final Supplier<Word> reserve;
    private final List<Timer> timers = new ArrayList<>();

    /** The earliest tick on which a timer may be due, or 0. A tree without timers has none. */
    private @Nullable Word nextDue;

    public Alarms(int wakeFlag, Supplier<Word> reserve) {
        this.wakeFlag = wakeFlag;
        this.reserve = reserve;
    }

    Timer add(Word state, Consumer<Agent> onExpiry) {
        nextDue = reserve.get();
        Timer timer = new Timer(state, nextDue, onExpiry);
        timers.add(timer);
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

    public void expireTimers(Agent agent) {
        if (nextDue != null && nextDue.get(agent) != 0 && nextDue.get(agent) <= agent.now()) {
            nextDue.set(agent, 0);
            // Parents are made after their children, and come first here: an outer Timeout cancels the timers below it.
            for (int index = timers.size() - 1; index >= 0; index--) {
                timers.get(index).check(agent);
            }
        }
    }
}
