package dev.thicket.engine.brain;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Behaviour;
import dev.thicket.engine.agent.Event;
import dev.thicket.engine.state.Backlog;
import dev.thicket.engine.state.Layout;
import dev.thicket.engine.trace.EngineTrace;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The events that a brain has yet to deal with. One that a waiting transition needs is kept, and so is one that came on
 * a tick when another fired a transition: at most one fires a tick, and an order must not be lost to a sighting.
 */
final class Agenda {
    private static final long FRESH = 0;
    private static final long KEPT = 1;
    private static final int MOST_KEPT = 256;

    private final int backlog;

    Agenda(Layout layout, String name) {
        backlog = layout.backlog(name);
    }

    int size(Agent agent) {
        return events(agent).size();
    }

    Event get(Agent agent, int index) {
        return (Event) Objects.requireNonNull(events(agent).ref(index));
    }

    void add(Agent agent, Event event) {
        events(agent).addLast(FRESH, event);
    }

    void addArrivals(Agent agent) {

        for (int index = 0; index < agent.arrivals(); index++) {
            add(agent, agent.mailbox().arrival(index));
        }
    }

    void keep(Agent agent, int index) {
        events(agent).set(index, KEPT, get(agent, index));
    }

    /** After a transition: drops the event that fired it, if any, and the result of the state that it left. */
    void dropHandled(Agent agent, int fired) {
        Backlog events = events(agent);
        int count = events.size();
        for (int index = 0; index < count; index++) {
            Event event = get(agent, 0);
            events.removeFirst();
            if (index != fired && !Brain.isResult(event.name()) && count - index <= MOST_KEPT) {
                events.addLast(FRESH, event);
            }
        }
    }

    /** After a tick with no transition: drops what nothing waits for, tracing whatever the behaviour ignores too. */
    void dropUnmatched(Agent agent, State state) {
        Backlog events = events(agent);
        for (int left = events.size(); left > 0; left--) {
            Event event = get(agent, 0);
            boolean kept = events.number(0) == KEPT;
            events.removeFirst();
            if (kept) {
                add(agent, event);
            } else if (isUnheard(event, state.behaviour())
                    && agent.countsEvent(event.name().length() + state.id().length(), state.place())) {
                agent.emit(EngineTrace.EVENT_UNMATCHED, event.name(), state.id());
            }
        }
    }

    private static boolean isUnheard(Event event, @Nullable Behaviour behaviour) {
        return !event.routine() && (behaviour == null || !behaviour.listensTo(event.name()));
    }

    private Backlog events(Agent agent) {
        return agent.memory().backlog(backlog);
    }
}
