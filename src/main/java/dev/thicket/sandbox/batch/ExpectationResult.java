package dev.thicket.sandbox.batch;

import dev.thicket.engine.blackboard.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * How an expectation fared.
 *
 * @param held on how many seeds; for a win rate, how many the faction won
 * @param of the seeds whose runs did not fail
 * @param seed the lowest on which it did not hold, or for a win rate that is too high, the lowest that was won
 */
public record ExpectationResult(
        String name,
        boolean passed,
        long held,
        long of,
        String text,
        @Nullable Long seed,
        @Nullable Integer tick) {

    /** So that 0.7 of 10 seeds is 7, whatever the last bit says. */
    private static final double SLACK = 1e-9;

    static ExpectationResult of(Tally tally, int index) {
        Subject.Claim claim = tally.subject().claims().get(index);
        Count held = tally.count(Measure.HELD, "", Integer.toString(index), "");
        long of = tally.lengths().count();
        if (of == 0) {
            return new ExpectationResult(claim.name(), false, 0, 0, "No run has ended.", null, null);
        }
        double share = (double) held.total() / of;
        boolean tooFew = share < claim.leastShare() - SLACK;
        boolean tooMany = share > claim.mostShare() + SLACK;
        String text = (claim.winRate() ? "Won " : "Held on ") + held.total() + " of " + of + " seeds ("
                + Numbers.percent(share) + "); " + wanted(claim) + ".";
        Tally.Shortfall first = tally.shortfalls().stream()
                .filter(each -> each.claim() == index)
                .findFirst()
                .orElse(null);
        if (tooMany) {
            return new ExpectationResult(claim.name(), false, held.total(), of, text, held.seed(), held.tick());
        }
        if (first == null || (claim.winRate() && !tooFew)) {
            return new ExpectationResult(claim.name(), !tooFew, held.total(), of, text, null, null);
        }
        String example = " Seed " + first.seed() + ", tick " + first.tick() + ": " + first.reason() + ".";
        return new ExpectationResult(
                claim.name(), !tooFew, held.total(), of, text + example, first.seed(), first.tick());
    }

    private static String wanted(Subject.Claim claim) {
        if (claim.mostShare() < 1) {
            return "it needs " + Numbers.percent(claim.leastShare()) + " to " + Numbers.percent(claim.mostShare());
        }
        return claim.leastShare() == 1
                ? "it needs all"
                : "it needs " + Numbers.percent(claim.leastShare()) + " or more";
    }
}
