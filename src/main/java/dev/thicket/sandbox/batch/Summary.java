package dev.thicket.sandbox.batch;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Who won, and how long it took. Rates and lengths are over the runs that did not fail.
 *
 * @param seconds the mean length
 */
public record Summary(long runs, long failed, List<Wins> wins, Wins draws, Estimate seconds) {
    /**
     * The runs that one faction won, or that nobody did.
     *
     * @param seed the lowest of them
     */
    public record Wins(
            @Nullable String faction,
            @Nullable String colour,
            long runs,
            Estimate rate,
            @Nullable Long seed) {}

    public static Summary of(Tally tally) {
        return new Summary(
                tally.runs(),
                tally.failed(),
                tally.subject().factions().stream()
                        .map(faction -> wins(tally, faction.name(), faction.colour()))
                        .toList(),
                wins(tally, null, null),
                tally.lengths().mean(tally.subject().tickRate()));
    }

    private static Wins wins(Tally tally, @Nullable String faction, @Nullable String colour) {
        Count won = tally.wonBy(Objects.requireNonNullElse(faction, ""));
        return new Wins(
                faction,
                colour,
                won.total(),
                Estimate.share(won.total(), tally.lengths().count()),
                won.seed());
    }
}
