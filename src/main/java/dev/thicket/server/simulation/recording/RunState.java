package dev.thicket.server.simulation.recording;

import dev.thicket.sandbox.Failure;
import dev.thicket.sandbox.debug.Stop;
import org.jspecify.annotations.Nullable;

/**
 * What changes as a run plays.
 *
 * @param turn counts the changes other than plain progress, which are the ones that viewers are told of
 */
public record RunState(
        RunStatus status,
        Speed speed,
        int tick,
        long lastSeq,
        @Nullable String winner,
        @Nullable String reason,
        @Nullable Failure failure,
        @Nullable Stop stoppedAt,
        int turn) {

    public static RunState pausedAt(int tick, long lastSeq, Speed speed) {
        return new RunState(RunStatus.PAUSED, speed, tick, lastSeq, null, null, null, null, 0);
    }

    public RunState advancedTo(int newTick, long newLastSeq) {
        return new RunState(status, speed, newTick, newLastSeq, winner, reason, failure, stoppedAt, turn);
    }

    public RunState at(Speed newSpeed) {
        return new RunState(status, newSpeed, tick, lastSeq, winner, reason, failure, stoppedAt, turn + 1);
    }

    /** The same, but worth telling viewers of. */
    public RunState touched() {
        return at(speed);
    }

    public RunState running() {
        return new RunState(RunStatus.RUNNING, speed, tick, lastSeq, null, null, null, null, turn + 1);
    }

    public RunState paused(@Nullable Stop stop) {
        return new RunState(RunStatus.PAUSED, speed, tick, lastSeq, null, null, null, stop, turn + 1);
    }

    public RunState finished(String why, @Nullable String faction) {
        return new RunState(RunStatus.FINISHED, speed, tick, lastSeq, faction, why, null, null, turn + 1);
    }

    public RunState failed(Failure cause) {
        return new RunState(RunStatus.FAILED, speed, tick, lastSeq, null, "failure", cause, null, turn + 1);
    }

    public RunState cancelled(String why) {
        return new RunState(RunStatus.CANCELLED, speed, tick, lastSeq, null, why, null, null, turn + 1);
    }

    public RunState interrupted() {
        return new RunState(RunStatus.INTERRUPTED, speed, tick, lastSeq, null, "serverStopped", null, null, turn + 1);
    }
}
