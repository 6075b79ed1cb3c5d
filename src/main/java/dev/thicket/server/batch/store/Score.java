package dev.thicket.server.batch.store;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Map;

/** How a variant's runs have ended so far. */
public record Score(
        @Schema(description = "The seeds counted so far.") long done,

        @Schema(description = "The runs won by each faction.")
        Map<String, Long> wins,

        long draws,
        long failed,
        @Schema(description = "Of all runs together.") long ticks) {}
