package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.state.Backlog;
import dev.thicket.engine.trace.Candidate;
import dev.thicket.engine.trace.Decision;
import dev.thicket.engine.trace.EngineTrace;
import dev.thicket.engine.trace.EventType;
import dev.thicket.engine.trace.TraceListener;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the listener, if there is one, what a forest does. */
final class Reporter {
    /** Roughly those of a branch's id and an option's label. */
    private static final int BRANCH_CHARACTERS = 100;

    private final Runner runner;
    private final Place place;

    Reporter(Runner runner) {
        this.runner = runner;
        place = Place.top(runner.plan.document());
    }

    void selected(Agent agent, Sequence sequence) {
        if (agent.tracing()) {
            agent.emit(EngineTrace.SEQUENCE_SELECTED, sequence.id());
        }
    }

    /** An insert, a jump or a branch has led into a sequence. */
    void entered(Agent agent, Sequence sequence) {
        if (agent.countsEvent(sequence.id().length(), sequence.place())) {
            agent.emit(EngineTrace.SEQUENCE_ENTERED, sequence.id());
        }
    }

    void branched(Agent agent, Step.Choose branch, int chosen) {
        if (!agent.countsEvent(BRANCH_CHARACTERS, branch.place())) {
            return;
        }
        if (chosen < 0) {
            agent.emit(EngineTrace.BRANCH_SKIPPED, Branch.idOf(branch));
        } else {
            agent.emit(
                    EngineTrace.BRANCH_CHOSEN,
                    chosen,
                    branch.options().get(chosen).label(),
                    Branch.idOf(branch));
        }
    }

    void started(Agent agent, Move move) {
        if (agent.tracing()) {
            Sequence sequence = runner.sequence(agent);
            agent.emit(
                    EngineTrace.ACTION_STARTED,
                    move.name(),
                    sequence == null ? null : sequence.id(),
                    ticksOrNull(runner.expectedLength(agent, move)),
                    ticksOrNull(move.lock()));
        }
    }

    void completed(Agent agent, Move move) {
        if (agent.tracing()) {
            agent.emit(EngineTrace.ACTION_COMPLETED, move.name());
        }
    }

    /** Called while the queue still holds what is about to be thrown away. */
    void cancelled(Agent agent, Move move, String reason) {
        List<String> discarded = queueIfWanted(agent);
        if (agent.tracing()) {
            agent.emit(EngineTrace.ACTION_CANCELLED, move.name(), reason, discarded);
        }
    }

    void override(Agent agent, EventType type, Sequence sequence, int priority, @Nullable String cause) {
        if (agent.countsEvent(sequence.id().length() + (cause == null ? 0 : cause.length()), sequence.place())) {
            agent.emit(type, sequence.id(), priority, cause);
        }
    }

    void applied(Agent agent, Sequence sequence, @Nullable List<String> discarded) {
        if (agent.tracing()) {
            agent.emit(
                    EngineTrace.OVERRIDE_APPLIED,
                    sequence.id(),
                    runner.pendingPriority(agent),
                    runner.pendingCause(agent),
                    discarded,
                    labelsIfWanted(agent));
        }
    }

    /** Changed or not, the queues count as text of this tick, since its frame shows them. */
    void queueIfChanged(Agent agent) {
        count(agent, runner.queue(agent));
        if (runner.pending(agent) != null) {
            count(agent, runner.behindPending(agent));
        }
        List<String> queue = runner.takeQueueChanged(agent) ? labelsIfWanted(agent) : null;
        if (queue != null) {
            agent.emit(EngineTrace.QUEUE_CHANGED, queue);
        }
    }

    @Nullable
    List<String> queueIfWanted(Agent agent) {
        count(agent, runner.queue(agent));
        return labelsIfWanted(agent);
    }

    private void count(Agent agent, Backlog steps) {
        agent.make(Steps.bytesOfLabels(steps, runner.plan, agent), place);
    }

    private @Nullable List<String> labelsIfWanted(Agent agent) {
        TraceListener listener = agent.listener();
        return listener != null && listener.wantsQueues()
                ? Steps.labels(runner.queue(agent), runner.plan, agent)
                : null;
    }

    /** Explains a decision about one thing, which is its only candidate. */
    void explain(Agent agent, String kind, @Nullable Double draw, Candidate only) {
        explain(agent, kind, only.id(), only.outcome(), draw, only.text(), List.of(only));
    }

    void explain(
            Agent agent,
            String kind,
            @Nullable String subject,
            String outcome,
            @Nullable Double draw,
            String text,
            List<Candidate> candidates) {
        agent.explain(new Decision(kind, runner.plan.document().toString(), subject, outcome, draw, text, candidates));
    }

    static @Nullable Long ticksOrNull(long ticks) {
        return ticks == Move.NEVER ? null : ticks;
    }
}
