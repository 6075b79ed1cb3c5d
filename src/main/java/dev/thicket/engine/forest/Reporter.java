package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.trace.Candidate;
import dev.thicket.engine.trace.Decision;
import dev.thicket.engine.trace.TraceListener;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the listener, if there is one, what a forest does. */
final class Reporter {
    private final Runner runner;

    Reporter(Runner runner) {
        this.runner = runner;
    }

    void selected(Agent agent, Sequence sequence) {
        if (agent.tracing()) {
            agent.emit("sequence.selected", "sequence", sequence.id());
        }
    }

    /** An insert, a jump or a branch has led into a sequence. */
    void entered(Agent agent, Sequence sequence) {
        if (agent.tracing()) {
            agent.emit("sequence.entered", "sequence", sequence.id());
        }
    }

    void branched(Agent agent, Step.Choose branch, int chosen) {
        if (agent.tracing() && chosen < 0) {
            agent.emit("branch.skipped", "branch", Branch.idOf(branch));
        } else if (agent.tracing()) {
            agent.emit(
                    "branch.chosen",
                    "option",
                    chosen,
                    "label",
                    branch.options().get(chosen).label(),
                    "branch",
                    Branch.idOf(branch));
        }
    }

    void started(Agent agent, Move move) {
        if (agent.tracing()) {
            Sequence sequence = runner.sequence(agent);
            agent.emit(
                    "action.started",
                    "action",
                    move.name(),
                    "sequence",
                    sequence == null ? null : sequence.id(),
                    "duration",
                    ticksOrNull(runner.expectedLength(agent, move)),
                    "lock",
                    ticksOrNull(move.lock()));
        }
    }

    void completed(Agent agent, Move move) {
        if (agent.tracing()) {
            agent.emit("action.completed", "action", move.name());
        }
    }

    /** Called while the queue still holds what is about to be thrown away. */
    void cancelled(Agent agent, Move move, String reason) {
        if (agent.tracing()) {
            agent.emit("action.cancelled", "action", move.name(), "reason", reason, "discarded", queueIfWanted(agent));
        }
    }

    void override(Agent agent, String type, Sequence sequence, int priority, @Nullable String cause) {
        if (agent.tracing()) {
            agent.emit(type, "sequence", sequence.id(), "priority", priority, "cause", cause);
        }
    }

    void applied(Agent agent, Sequence sequence, @Nullable List<String> discarded) {
        if (agent.tracing()) {
            agent.emit(
                    "override.applied",
                    "sequence",
                    sequence.id(),
                    "priority",
                    runner.pendingPriority(agent),
                    "cause",
                    runner.pendingCause(agent),
                    "discarded",
                    discarded,
                    "queue",
                    queueIfWanted(agent));
        }
    }

    void queueIfChanged(Agent agent) {
        List<String> queue = runner.takeQueueChanged(agent) ? queueIfWanted(agent) : null;
        if (queue != null) {
            agent.emit("queue.changed", "queue", queue);
        }
    }

    @Nullable
    List<String> queueIfWanted(Agent agent) {
        TraceListener listener = agent.listener();
        return listener != null && listener.wantsQueues() ? Steps.labels(runner.queue(agent), runner.plan) : null;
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
