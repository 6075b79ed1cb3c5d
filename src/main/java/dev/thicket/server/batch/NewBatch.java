package dev.thicket.server.batch;

import dev.thicket.server.batch.store.Sweep;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A request for a batch. */
public record NewBatch(
        String scenario,

        @Schema(description = "How many seeds to play, in each variant.")
        long runs,

        @Schema(description = "0 unless given.") @Nullable Long firstSeed,

        @Schema(description = "Revisions to use in place of the latest, by document.") @Nullable
        Map<String, Integer> revisions,

        @Schema(description = "Compare with these revisions, and the latest of other documents.") @Nullable
        Map<String, Integer> baseline,

        @Nullable Sweep sweep) {}
