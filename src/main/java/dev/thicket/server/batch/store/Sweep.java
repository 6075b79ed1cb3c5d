package dev.thicket.server.batch.store;

import io.swagger.v3.oas.annotations.media.Schema;

/** A number in a document, and the evenly spaced values to try for it. */
public record Sweep(
        @Schema(example = "bodies/boss") String document,

        @Schema(description = "One of those that the document's list of numbers gives.", example = "/health")
        String pointer,

        double from,
        double to,

        @Schema(description = "How many values, both ends included: 2 to 50.")
        int steps) {}
