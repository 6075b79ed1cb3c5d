package dev.thicket.server.simulation.run;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import dev.thicket.server.simulation.recording.Recording;
import dev.thicket.server.simulation.recording.Recordings;
import java.time.Duration;
import java.util.Collection;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Ended runs, read from the database. Those looked at lately stay in memory, with their snapshots. */
@Component
class EndedRuns {
    private static final int MOST_IN_MEMORY = 64;

    private final Recordings recordings;
    private final Replays replays;
    private final Cache<UUID, Run> recent = Caffeine.newBuilder()
            .maximumSize(MOST_IN_MEMORY)
            .expireAfterAccess(Duration.ofMinutes(30))
            .scheduler(Scheduler.systemScheduler())
            .<UUID, Run>removalListener((id, run, cause) -> {
                if (run != null) {
                    run.releaseSnapshots();
                }
            })
            .build();

    EndedRuns(Recordings recordings, Replays replays) {
        this.recordings = recordings;
        this.replays = replays;
    }

    @Nullable
    Run find(UUID id) {
        return recent.asMap().computeIfAbsent(id, this::load);
    }

    Collection<Run> inMemory() {
        return recent.asMap().values();
    }

    void add(Run run) {
        recent.put(run.id(), run);
    }

    void forget(UUID id) {
        recent.invalidate(id);
    }

    private @Nullable Run load(UUID id) {
        return recordings
                .find(id)
                .map(stored -> {
                    Recording recording = recordings.open(stored);
                    return new Run(recording, stored.state(), () -> replays.load(recording));
                })
                .orElse(null);
    }
}
