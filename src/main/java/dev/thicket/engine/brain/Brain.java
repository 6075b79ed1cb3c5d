package dev.thicket.engine.brain;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Behaviour;
import dev.thicket.engine.agent.Event;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.state.Layout;
import dev.thicket.engine.trace.EngineTrace;
import dev.thicket.engine.trace.TraceEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A compiled state machine. Each tick its behaviour senses, at most one transition fires, and the behaviour acts. */
public final class Brain implements Behaviour {
    private static final Event SUCCESS = Event.routine(BrainFields.TREE_SUCCESS);
    private static final Event FAILURE = Event.routine(BrainFields.TREE_FAILURE);

    private final DocumentId document;
    private final Map<String, State> states;
    private final State initial;
    private final Agenda agenda;

    /** The state is remembered by its id, so that it outlives an edit of the brain. */
    private final int stateRef;

    Brain(DocumentId document, Map<String, State> states, String initial, Layout layout) {
        this.document = document;
        this.states = states;
        this.initial = Objects.requireNonNull(states.get(initial));
        this.agenda = new Agenda(layout, document.toString());
        this.stateRef = layout.refs(document.toString(), 1);
    }

    /** The state that an agent is in, if it has a brain. */
    public static @Nullable String stateOf(Agent agent) {
        return agent.program().root() instanceof Brain brain
                ? brain.presentOrInitial(agent).id()
                : null;
    }

    static boolean isResult(String event) {
        return event.equals(SUCCESS.name()) || event.equals(FAILURE.name());
    }

    @Override
    public Status tick(Agent agent) {
        State state = present(agent);
        if (state == null) {
            state = initial;
            enter(agent, state, null);
        }
        agenda.addArrivals(agent);
        sense(agent, state);
        State next = transit(agent, state);
        if (next != null) {
            state = next;
            sense(agent, state);
        }
        Status status =
                state.behaviour() == null ? Status.RUNNING : state.behaviour().act(agent);
        if (status.isFinished()) {
            agenda.add(agent, status == Status.SUCCESS ? SUCCESS : FAILURE);
        }
        return Status.RUNNING;
    }

    private static void sense(Agent agent, State state) {
        if (state.behaviour() != null) {
            state.behaviour().sense(agent);
        }
    }

    /** Fires the first transition that can, and gives the state that it entered. */
    private @Nullable State transit(Agent agent, State state) {
        List<Transition> transitions = state.transitions();
        TransitionNotes notes = agent.explaining() ? new TransitionNotes() : null;
        agent.spend(transitions.size() * (1 + agenda.size(agent)), state.place());
        for (int index = 0; index < transitions.size(); index++) {
            Transition transition = transitions.get(index);
            int event = transition.on() == null ? -1 : matchingEvent(agent, transition, notes);
            if (transition.on() == null ? !holds(agent, transition, notes) : event < 0) {
                continue;
            }
            if (!transition.waitFor().keepsWaiting(state.behaviour(), agent)) {
                if (notes != null) {
                    notes.explainFired(agent, document, state, index);
                }
                return fire(agent, state, transition, event);
            }
            if (event >= 0) {
                agenda.keep(agent, event);
            }
            if (notes != null) {
                notes.waiting(transition);
            }
        }
        if (notes != null) {
            notes.explainStayed(agent, document, state);
        }
        agenda.dropUnmatched(agent, state);
        return null;
    }

    /** The first event on the agenda that the transition is for and whose data meets its condition, or -1. */
    private int matchingEvent(Agent agent, Transition transition, @Nullable TransitionNotes notes) {
        boolean came = false;
        for (int index = 0; index < agenda.size(agent); index++) {
            Event event = agenda.get(agent, index);
            if (event.name().equals(transition.on())) {
                came = true;
                agent.setEvent(event);
                boolean holds = holds(agent, transition, notes);
                agent.setEvent(null);
                if (holds) {
                    return index;
                }
            }
        }
        if (notes != null && !came) {
            notes.noEvent(transition);
        }
        return -1;
    }

    private static boolean holds(Agent agent, Transition transition, @Nullable TransitionNotes notes) {
        boolean holds = transition.when() == null || transition.when().test(agent);
        if (notes != null && !holds) {
            notes.failed(transition, agent.evidence());
        }
        return holds;
    }

    private State fire(Agent agent, State from, Transition transition, int event) {
        State to = Objects.requireNonNull(states.get(transition.to()));
        if (from.behaviour() != null) {
            from.behaviour().halt(agent);
        }
        agent.setEvent(event < 0 ? null : agenda.get(agent, event));
        run(from.onExit(), agent);
        run(transition.script(), agent);
        enter(agent, to, from);
        agent.setEvent(null);
        agenda.dropHandled(agent, event);
        return to;
    }

    private void enter(Agent agent, State state, @Nullable State from) {
        agent.memory().setRef(stateRef, state.id());
        if (agent.tracing()) {
            Event cause = agent.event();
            agent.emit(
                    EngineTrace.STATE_ENTERED,
                    state.id(),
                    TraceEvent.orNull(from == null ? null : from.id()),
                    cause == null ? null : cause.name());
        }
        run(state.onEntry(), agent);
    }

    private static void run(@Nullable Expression script, Agent agent) {
        if (script != null) {
            script.run(agent);
        }
    }

    private @Nullable State present(Agent agent) {
        return agent.memory().ref(stateRef) instanceof String id ? states.get(id) : null;
    }

    private State presentOrInitial(Agent agent) {
        return Objects.requireNonNullElse(present(agent), initial);
    }

    @Override
    public @Nullable Behaviour running(Agent agent) {
        return presentOrInitial(agent).behaviour();
    }

    @Override
    public void halt(Agent agent) {
        Behaviour running = running(agent);
        if (running != null) {
            running.halt(agent);
        }
    }

    @Override
    public DocumentId document() {
        return document;
    }

    @Override
    public String signature() {
        return document.toString();
    }

    /** Each state's id, and where it is written. */
    public Map<String, Place> states() {
        Map<String, Place> places = new LinkedHashMap<>();
        states.forEach((id, state) -> places.put(id, state.place()));
        return places;
    }

    /** The events that its transitions are for. */
    public List<String> events() {
        return states.values().stream()
                .flatMap(state -> state.transitions().stream())
                .map(Transition::on)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }
}
