package dev.thicket.server.simulation.run;

import dev.thicket.engine.document.Names;
import dev.thicket.server.simulation.recording.Cursor;
import dev.thicket.server.simulation.recording.Entry;
import dev.thicket.server.simulation.recording.RunHeader.Parent;
import dev.thicket.server.simulation.recording.RunState;
import dev.thicket.server.simulation.recording.RunStatus;
import org.jspecify.annotations.Nullable;

/** Where the events of two runs first differ. Either event is null if that run has none there. */
public record Divergence(
        Verdict status,
        @Nullable Integer tick,
        @Nullable RunEvent event,
        @Nullable RunEvent otherEvent) {

    public enum Verdict {
        DIVERGED,
        IDENTICAL,
        /** They agree as far as both have played. */
        UNDECIDED;

        @Override
        public String toString() {
            return Names.of(this);
        }
    }

    public static Divergence between(Run run, Run other) {
        RunState state = run.state();
        RunState otherState = other.state();
        int bothPlayed = Math.min(knownThrough(state), knownThrough(otherState));
        Parent parent = run.header().parent();
        long shared = parent != null && parent.id().equals(other.id())
                ? run.recording().events().lengthAt(parent.tick())
                : 0;
        Cursor events = run.recording().events().from(shared);
        Cursor otherEvents = other.recording().events().from(shared);
        while (true) {
            Entry event = events.next();
            Entry otherEvent = otherEvents.next();
            int tick = Math.min(tickOf(event), tickOf(otherEvent));
            if (tick > bothPlayed || (event == null && otherEvent == null)) {
                Verdict verdict = bothPlayed == Integer.MAX_VALUE ? Verdict.IDENTICAL : Verdict.UNDECIDED;
                return new Divergence(verdict, null, null, null);
            }
            if (event == null || !event.equals(otherEvent)) {
                return new Divergence(Verdict.DIVERGED, tick, read(event), read(otherEvent));
            }
        }
    }

    /** A run that came to its own end has no more events, ever. One that was cut short might have had. */
    private static int knownThrough(RunState state) {
        return state.status() == RunStatus.FINISHED || state.status() == RunStatus.FAILED
                ? Integer.MAX_VALUE
                : state.tick();
    }

    private static int tickOf(@Nullable Entry event) {
        return event == null ? Integer.MAX_VALUE : event.tick();
    }

    private static @Nullable RunEvent read(@Nullable Entry event) {
        return event == null ? null : RunEvent.of(event);
    }
}
