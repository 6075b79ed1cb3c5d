package dev.thicket.engine.brain;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.trace.Candidate;
import dev.thicket.engine.trace.Decision;
import dev.thicket.engine.trace.Evidence;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why each of a state's transitions did or did not fire. They exist only while the agent is explaining. */
final class TransitionNotes {
    private final List<Candidate> candidates = new ArrayList<>();
    private @Nullable String waitingFor;

    void noEvent(Transition transition) {
        candidates.add(Candidate.of(transition.to(), "noEvent", "needs the event " + transition.on()));
    }

    void failed(Transition transition, Evidence evidence) {
        String words = transition.on() == null ? "not taken" : "not taken on " + transition.on();
        candidates.add(Candidate.of(transition.to(), "unavailable", words).because(evidence));
    }

    void waiting(Transition transition) {
        boolean lock = transition.waitFor() == WaitFor.LOCK;
        String words = lock ? "waiting for the animation lock" : "waiting for the sequence to end";
        candidates.add(Candidate.of(transition.to(), lock ? "waitingOnLock" : "waitingOnSequence", words));
        waitingFor = waitingFor == null ? transition.to() : waitingFor;
    }

    /** Called straight after the transition's condition was tested, so that the evidence is its own. */
    void explainFired(Agent agent, DocumentId brain, State state, int index) {
        Transition fired = state.transitions().get(index);
        Candidate taken = Candidate.of(fired.to(), "chosen", fired.on() == null ? "taken" : "taken on " + fired.on());
        candidates.add(fired.when() == null ? taken : taken.because(agent.evidence()));
        state.transitions().stream()
                .skip(index + 1L)
                .forEach(later -> candidates.add(Candidate.of(
                        later.to(), "notConsidered", "not considered, since an earlier transition fired")));
        explain(agent, brain, fired.to(), "chosen", "Went from " + state.id() + " to " + fired.to());
    }

    void explainStayed(Agent agent, DocumentId brain, State state) {
        if (waitingFor != null) {
            explain(agent, brain, waitingFor, "waiting", "Waiting to go from " + state.id() + " to " + waitingFor);
        } else if (!candidates.isEmpty()) {
            explain(agent, brain, state.id(), "none", "Stayed in " + state.id());
        }
    }

    private void explain(Agent agent, DocumentId brain, String subject, String outcome, String text) {
        agent.explain(
                new Decision("transition", brain.toString(), subject, outcome, null, text, List.copyOf(candidates)));
    }
}
