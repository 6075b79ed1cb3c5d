package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Numbers;
import dev.thicket.engine.document.Duration;
import dev.thicket.engine.state.Backlog;
import dev.thicket.engine.trace.Candidate;
import dev.thicket.engine.trace.EngineTrace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which offer becomes the pending override, and when that replaces the queue. */
final class Overrides {
    /** What became of the pending override on a tick. */
    enum Progress {
        NONE,
        /** Nothing but its own condition or range keeps it out, so it is the one to run into position. */
        STEERING,
        APPLIED
    }

    private final Runner runner;
    private final Reporter reporter;
    private final Resolver resolver;
    private final Performer performer;

    Overrides(Runner runner, Reporter reporter, Resolver resolver, Performer performer) {
        this.runner = runner;
        this.reporter = reporter;
        this.resolver = resolver;
        this.performer = performer;
    }

    static void offer(Backlog offers, Sequence sequence, int priority, @Nullable String cause) {
        offers.addLast(((long) priority << Integer.SIZE) | sequence.index(), cause);
    }

    /** Settles this tick's offers, those of reactions first. */
    void decide(Agent agent) {
        Backlog offers = runner.offers(agent);
        Backlog ordered = runner.ordered(agent);
        for (; !ordered.isEmpty(); ordered.removeFirst()) {
            offers.addLast(ordered.number(0), null);
        }
        if (offers.isEmpty()) {
            return;
        }
        int best = 0;
        for (int index = 1; index < offers.size(); index++) {
            best = priority(offers, index) > priority(offers, best) ? index : best;
        }
        Sequence candidate = sequence(offers, best);
        int priority = priority(offers, best);
        for (int index = 0; index < offers.size(); index++) {
            if (index != best) {
                ignore(
                        agent,
                        sequence(offers, index),
                        priority(offers, index),
                        (String) offers.ref(index),
                        candidate,
                        priority);
            }
        }
        String cause = (String) offers.ref(best);
        offers.clear();
        challengePending(agent, candidate, priority, cause);
    }

    private void challengePending(Agent agent, Sequence candidate, int priority, @Nullable String cause) {
        Sequence pending = runner.pending(agent);
        if (pending != null && runner.pendingPriority(agent) > priority) {
            ignore(agent, candidate, priority, cause, pending, runner.pendingPriority(agent));
            return;
        }
        if (pending != null) {
            ignore(agent, pending, runner.pendingPriority(agent), runner.pendingCause(agent), candidate, priority);
            runner.dropPending(agent);
        }
        reporter.override(agent, EngineTrace.OVERRIDE_PENDING, candidate, priority, cause);
        Backlog steps = runner.behindPending(agent);
        steps.clear();
        Steps.append(steps, candidate.steps());
        Steps.checkLength(steps, agent, candidate.place(), candidate);
        Move first = resolver.resolve(agent, steps, candidate);
        if (first != null) {
            runner.setPending(agent, candidate, first, priority, cause);
            return;
        }
        if (agent.explaining()) {
            explain(agent, Candidate.of(candidate.id(), "expired", "expired, since its steps came to no action"));
        }
        reporter.override(agent, EngineTrace.OVERRIDE_EXPIRED, candidate, priority, cause);
    }

    /** Starts the pending override if it can, or lets it wait until its time is up. */
    Progress update(Agent agent) {
        Sequence pending = runner.pending(agent);
        if (pending == null) {
            return Progress.NONE;
        }
        Move move = runner.pendingMove(agent);
        String obstacle = obstacle(runner, agent);
        Weighing notes = Weighing.of(agent);
        if (obstacle == null && Performer.canStart(agent, move, notes, pending.id())) {
            apply(agent, pending, move);
            return Progress.APPLIED;
        }
        boolean expired = runner.pendingAge(agent) >= move.attemptTimeout();
        if (notes != null) {
            Candidate why = obstacle == null ? notes.candidates().get(0) : keptOut(agent, pending, obstacle);
            String text = why.text() + (expired ? "; it has waited too long, and expired" : "");
            reporter.explain(
                    agent, "override", pending.id(), expired ? "expired" : why.outcome(), null, text, List.of(why));
        }
        if (expired) {
            expire(agent);
        } else if (obstacle == null) {
            Performer.approach(agent, move);
            return Progress.STEERING;
        }
        return Progress.NONE;
    }

    /** Drops the pending override, if there is one. */
    void expire(Agent agent) {
        Sequence pending = runner.pending(agent);
        if (pending != null) {
            reporter.override(
                    agent,
                    EngineTrace.OVERRIDE_EXPIRED,
                    pending,
                    runner.pendingPriority(agent),
                    runner.pendingCause(agent));
            runner.dropPending(agent);
        }
    }

    /** What keeps the pending override out, "hold" or "lock", if either does. */
    static @Nullable String obstacle(Runner runner, Agent agent) {
        if (runner.holdsOut(agent, runner.pendingPriority(agent))) {
            return "hold";
        }
        return runner.isLocked(agent) && !runner.pendingMove(agent).breaksLock() ? "lock" : null;
    }

    private void apply(Agent agent, Sequence sequence, Move move) {
        List<String> discarded = reporter.queueIfWanted(agent);
        Move current = runner.current(agent);
        if (agent.explaining()) {
            String cut = current == null ? "" : ", cutting off " + current.name();
            explain(
                    agent,
                    Candidate.of(sequence.id(), "won", "won at priority " + runner.pendingPriority(agent) + cut));
        }
        if (current != null) {
            performer.cancel(agent, current, "overridden");
        }
        runner.queue(agent).copyFrom(runner.behindPending(agent));
        runner.take(agent, sequence);
        runner.endStreak(agent);
        reporter.applied(agent, sequence, discarded);
        runner.dropPending(agent);
        performer.start(agent, move);
    }

    private Candidate keptOut(Agent agent, Sequence pending, String obstacle) {
        Move current = runner.current(agent);
        if (obstacle.equals("lock") && current != null) {
            long left = Math.min(current.lock(), runner.expectedLength(agent, current)) - runner.age(agent);
            String rest =
                    left > Duration.LONGEST_TICKS ? "" : " for up to " + Numbers.brief(agent.seconds(left)) + " s more";
            return Candidate.of(
                    pending.id(), "waitingOnLock", "waiting, " + current.name() + " holds the animation lock" + rest);
        }
        return Candidate.of(
                pending.id(),
                "waitingOnHold",
                "waiting, its priority of " + runner.pendingPriority(agent) + " is not above the hold of "
                        + runner.hold(agent));
    }

    private void ignore(
            Agent agent, Sequence loser, int priority, @Nullable String cause, Sequence winner, int winning) {
        if (agent.explaining()) {
            explain(
                    agent,
                    Candidate.of(
                            loser.id(),
                            "outranked",
                            "at priority " + priority + ", outranked by " + winner.id() + " at " + winning));
        }
        reporter.override(agent, EngineTrace.OVERRIDE_IGNORED, loser, priority, cause);
    }

    private void explain(Agent agent, Candidate only) {
        reporter.explain(agent, "override", null, only);
    }

    private static int priority(Backlog offers, int index) {
        return (int) (offers.number(index) >> Integer.SIZE);
    }

    private Sequence sequence(Backlog offers, int index) {
        return runner.sequence((int) offers.number(index));
    }
}
