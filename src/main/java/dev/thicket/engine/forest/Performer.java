package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.trace.Candidate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The life of the current action: attempting, starting, and each way of ending. It alone starts and halts the host. */
final class Performer {
    private final Runner runner;
    private final Reporter reporter;

    Performer(Runner runner, Reporter reporter) {
        this.runner = runner;
        this.reporter = reporter;
    }

    /** Ends the active action for the first reason that holds, if any. */
    void review(Agent agent, Move move) {
        if (move.abortIf() != null && move.abortIf().test(agent)) {
            if (agent.explaining()) {
                explain(agent, Candidate.of(move.name(), "aborted", "aborted").because(agent.evidence()));
            }
            cancel(agent, move, "aborted");
            return;
        }
        Status status = runner.reported(agent);
        if (status == Status.RUNNING && move.hosted() != null) {
            status = move.hosted().tick(agent);
            if (status != Status.RUNNING) {
                // It ended itself, so it must not be halted.
                runner.dropCurrent(agent);
            }
        }
        long age = runner.age(agent);
        if (status == Status.FAILURE) {
            if (agent.explaining()) {
                explain(agent, Candidate.of(move.name(), "failed", withReason("failed", agent)));
            }
            cancel(agent, move, "failed");
        } else if (status != Status.RUNNING || hasRunItsCourse(agent, move, age)) {
            drop(agent, move);
            reporter.completed(agent, move);
        } else if (age >= move.activeTimeout()) {
            if (agent.explaining()) {
                explain(agent, Candidate.of(move.name(), "timedOut", "cancelled at its active timeout"));
            }
            cancel(agent, move, "activeTimeout");
        }
    }

    private boolean hasRunItsCourse(Agent agent, Move move, long age) {
        if (age >= runner.length(agent)) {
            return true;
        }
        if (move.until() != null && move.until().test(agent)) {
            if (agent.explaining()) {
                explain(
                        agent,
                        Candidate.of(move.name(), "completed", "completed").because(agent.evidence()));
            }
            return true;
        }
        return age >= move.chainAt() && !runner.queue(agent).isEmpty();
    }

    /** Starts the attempting action if it can, and otherwise lets it run into position until its time is up. */
    void attempt(Agent agent, Move move, boolean steers) {
        Weighing notes = Weighing.of(agent);
        if (canStart(agent, move, notes, move.name())) {
            start(agent, move);
            return;
        }
        boolean timedOut = runner.age(agent) >= move.attemptTimeout();
        if (notes != null) {
            List<Candidate> refusal = notes.candidates();
            String text = refusal.get(0).text() + (timedOut ? "; its time to start is up" : "");
            reporter.explain(agent, "action", move.name(), timedOut ? "timedOut" : "waiting", null, text, refusal);
        }
        if (timedOut) {
            cancel(agent, move, "attemptTimeout");
            Sequence unstarted = runner.unstarted(agent);
            if (unstarted != null) {
                unstarted.coolFor(agent, unstarted.retryAfter());
            }
        } else if (steers) {
            approach(agent, move);
        }
    }

    /** Whether its condition holds and the host agrees. If not, and there are notes, they get the reason. */
    static boolean canStart(Agent agent, Move move, @Nullable Weighing notes, String name) {
        if (move.when() != null && !move.when().test(agent)) {
            if (notes != null) {
                notes.add(Candidate.of(name, "waiting", "cannot start").because(agent.evidence()));
            }
            return false;
        }
        agent.takeReason();
        if (move.hosted() != null && !move.hosted().attempt(agent)) {
            if (notes != null) {
                notes.add(Candidate.of(name, "waiting", withReason("cannot start", agent)));
            }
            return false;
        }
        return true;
    }

    static void approach(Agent agent, Move move) {
        if (move.hosted() != null) {
            move.hosted().approach(agent);
        }
    }

    void start(Agent agent, Move move) {
        long drawn = move.spread() == 0 ? 0 : (long) (agent.draw() * move.spread());
        runner.activate(agent, move, move.shortest() + drawn);
        if (move.script() != null) {
            move.script().run(agent);
        }
        reporter.started(agent, move);
        if (move.hosted() != null) {
            move.hosted().start(agent);
        }
    }

    void cancel(Agent agent, Move move, String reason) {
        drop(agent, move);
        reporter.cancelled(agent, move, reason);
        emptyQueue(agent);
    }

    /** Empties the queue, and cancels the current action unless it has started. */
    void clear(Agent agent) {
        Move move = runner.current(agent);
        if (move != null && !runner.isActive(agent)) {
            cancel(agent, move, "cleared");
        }
        emptyQueue(agent);
    }

    private void emptyQueue(Agent agent) {
        if (!runner.queue(agent).isEmpty()) {
            runner.queue(agent).clear();
            runner.queueChanged(agent);
        }
    }

    private void drop(Agent agent, Move move) {
        boolean wasActive = runner.isActive(agent);
        runner.dropCurrent(agent);
        if (wasActive && move.hosted() != null) {
            move.hosted().halt(agent);
        }
    }

    private static String withReason(String words, Agent agent) {
        String reason = agent.takeReason();
        return reason == null ? words : words + ", " + reason;
    }

    private void explain(Agent agent, Candidate only) {
        reporter.explain(agent, "action", null, only);
    }
}
