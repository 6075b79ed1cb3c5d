package dev.thicket.sandbox.batch;

import org.apache.commons.statistics.distribution.NormalDistribution;

/** A measured value and its 95% confidence interval. */
public record Estimate(double value, double low, double high) {
    static final double UPPER_QUANTILE = 0.975;
    private static final double Z = NormalDistribution.of(0, 1).inverseCumulativeProbability(UPPER_QUANTILE);

    /** Wilson's interval, which stays honest for few runs and near 0 and 1. */
    static Estimate share(long successes, long trials) {
        if (trials == 0) {
            return new Estimate(0, 0, 1);
        }
        double share = (double) successes / trials;
        double pull = Z * Z / trials;
        double middle = (share + pull / 2) / (1 + pull);
        double margin = Z * Math.sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull);
        return new Estimate(share, successes == 0 ? 0 : middle - margin, successes == trials ? 1 : middle + margin);
    }

    /** The change in a share between paired trials, with Bonett and Price's interval. */
    static Estimate change(long gained, long lost, long pairs) {
        double up = (gained + 1.0) / (pairs + 2);
        double down = (lost + 1.0) / (pairs + 2);
        double margin = Z * Math.sqrt((up + down - (up - down) * (up - down)) / (pairs + 2));
        double change = pairs == 0 ? 0 : (double) (gained - lost) / pairs;
        return new Estimate(change, Math.max(-1, up - down - margin), Math.min(1, up - down + margin));
    }
}
