package dev.thicket.server.simulation.run;

import dev.thicket.sandbox.Failure;
import dev.thicket.sandbox.debug.Stop;
import dev.thicket.server.simulation.recording.ChangedNumber;
import dev.thicket.server.simulation.recording.RunHeader;
import dev.thicket.server.simulation.recording.RunStatus;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A run as the API describes it. */
@Schema(name = "Simulation")
public record RunView(
        UUID id,
        String project,
        String scenario,

        @Schema(description = "Whether a game plays it over the link.")
        boolean linked,

        long seed,
        RunStatus status,

        Object speed,

        @Schema(description = "The last tick played.") int tick,
        int tickRate,
        long lastSeq,
        @Nullable String winner,
        @Nullable String reason,
        @Nullable Failure failure,
        @Nullable Stop stoppedAt,
        RunHeader.@Nullable Parent parent,
        Map<String, Integer> revisions,

        @Schema(description = "What a sweep changed in them, if the run is one of its seeds.") @Nullable
        ChangedNumber changedNumber,

        @Schema(description = "The documents that it runs on which have been saved or deleted since.")
        List<String> changedDocuments,

        String engineVersion,

        @Schema(description = "False if another engine version recorded it.")
        boolean replayable,

        boolean pinned,
        Instant startedAt) {}
