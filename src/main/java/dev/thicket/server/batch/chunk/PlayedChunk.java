package dev.thicket.server.batch.chunk;

import dev.thicket.sandbox.batch.Pairs;
import dev.thicket.sandbox.batch.Played;
import dev.thicket.server.batch.store.BatchPlan;
import dev.thicket.server.batch.store.Sums;
import java.time.Duration;
import java.util.List;

/** A chunk that has been played to its end in every variant, and has yet to be counted. */
record PlayedChunk(Chunk chunk, List<Played> variants, Duration took) {

    Sums sums(BatchPlan plan) {
        return new Sums(
                variants.stream().map(Played::tally).toList(),
                plan.compares() ? Pairs.of(variants.get(0), variants.get(1)) : Pairs.NONE);
    }
}
