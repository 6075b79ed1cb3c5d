package dev.thicket.server.batch.store;

import dev.thicket.server.simulation.recording.ChangedNumber;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * All that decides a batch's results. It is stored as JSON, so the names here are a stored format.
 *
 * @param runs how many seeds are played, in each variant
 */
public record BatchPlan(
        String scenario,
        long firstSeed,
        int runs,
        List<Variant> variants,
        @Nullable Sweep sweep,
        PlayLimits limits) {

    /** One version of the documents that the scenario uses. */
    public record Variant(
            SortedMap<String, Integer> revisions, @Nullable ChangedNumber changedNumber) {}

    public long lastSeed() {
        return firstSeed + runs - 1;
    }

    /** Whether its variants are a baseline and what is compared with it. */
    public boolean compares() {
        return sweep == null && variants.size() == 2;
    }
}
