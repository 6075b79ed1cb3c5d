package dev.thicket.server.simulation.recording;

import dev.thicket.sandbox.Simulation;
import dev.thicket.server.http.Problems;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.SortedMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What is settled when a run starts. With its commands, that is enough to play it again. */
public record RunHeader(
        UUID id,
        String project,
        String scenario,
        long seed,
        int tickRate,
        List<Pinning> pinnings,
        @Nullable Parent parent,
        String engineVersion,
        Instant startedAt) {

    /** The revision of each document in use from a tick on. A run has one, and a fork on newer documents one more. */
    public record Pinning(int firstTick, SortedMap<String, Integer> revisions) {}

    /** The run that a fork was made from, and the last tick that they share. */
    @Schema(name = "ForkParent")
    public record Parent(UUID id, int tick) {}

    public SortedMap<String, Integer> latestRevisions() {
        return pinnings.get(pinnings.size() - 1).revisions();
    }

    public RunHeader forkedAt(int tick, List<Pinning> pinned, Instant now) {
        return new RunHeader(
                UUID.randomUUID(),
                project,
                scenario,
                seed,
                tickRate,
                List.copyOf(pinned),
                new Parent(id, tick),
                engineVersion,
                now);
    }

    public boolean isReplayable() {
        return engineVersion.equals(Simulation.ENGINE_VERSION);
    }

    public void requireReplayable() {
        if (!isReplayable()) {
            throw Problems.conflict(
                    ("This run was recorded by engine version %s, and this is version %s, so it cannot be"
                                    + " replayed or forked. Its events and poses can still be read. To play it again, start %s"
                                    + " with seed %d.")
                            .formatted(engineVersion, Simulation.ENGINE_VERSION, scenario, seed));
        }
    }
}
