package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a forest is doing after a tick. Times are in ticks.
 *
 * @param passive how much longer it will select nothing
 */
public record ForestView(
        String document,
        @Nullable String sequence,
        @Nullable CurrentAction action,
        @Nullable PendingOverride pending,
        @Nullable Integer hold,
        long passive) {

    /**
     * The current action.
     *
     * @param phase attempting or active
     * @param duration how long it will last, if that is known
     * @param lock how long from its start it holds the lock; without one, until it ends
     */
    public record CurrentAction(
            String name,
            String phase,
            long age,
            @Nullable Long duration,
            @Nullable Long lock,
            boolean locked,
            int attemptTimeout) {}

    /**
     * The override that waits to start.
     *
     * @param waitingFor lock, hold, or condition for its action's own condition or range
     * @param queue the steps behind its first action
     */
    public record PendingOverride(
            String sequence,
            int priority,
            String action,
            long age,
            String waitingFor,
            @Nullable String cause,
            List<String> queue) {}

    static ForestView of(Runner runner, Agent agent) {
        Sequence sequence = runner.sequence(agent);
        return new ForestView(
                runner.plan.document().toString(),
                sequence == null ? null : sequence.id(),
                action(runner, agent),
                pending(runner, agent),
                runner.hold(agent),
                runner.passiveLeft(agent));
    }

    private static @Nullable CurrentAction action(Runner runner, Agent agent) {
        Move move = runner.current(agent);
        if (move == null) {
            return null;
        }
        boolean active = runner.isActive(agent);
        return new CurrentAction(
                move.name(),
                active ? "active" : "attempting",
                runner.age(agent),
                active ? Reporter.ticksOrNull(runner.expectedLength(agent, move)) : null,
                Reporter.ticksOrNull(move.lock()),
                runner.isLocked(agent),
                move.attemptTimeout());
    }

    private static @Nullable PendingOverride pending(Runner runner, Agent agent) {
        Sequence sequence = runner.pending(agent);
        if (sequence == null) {
            return null;
        }
        return new PendingOverride(
                sequence.id(),
                runner.pendingPriority(agent),
                runner.pendingMove(agent).name(),
                runner.pendingAge(agent),
                Objects.requireNonNullElse(Overrides.obstacle(runner, agent), "condition"),
                runner.pendingCause(agent),
                Steps.labels(runner.behindPending(agent), runner.plan, agent));
    }
}
