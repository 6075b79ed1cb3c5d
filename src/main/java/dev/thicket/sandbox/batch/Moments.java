package dev.thicket.sandbox.batch;

import java.math.BigInteger;
import org.apache.commons.statistics.distribution.TDistribution;

/** Exact sums of whole numbers, from which come their mean and its interval. */
public record Moments(long count, long sum, BigInteger squares) {
    static final Moments NONE = new Moments(0, 0, BigInteger.ZERO);

    Moments with(long value) {
        return plus(new Moments(1, value, BigInteger.valueOf(value).pow(2)));
    }

    Moments plus(Moments other) {
        return new Moments(count + other.count, sum + other.sum, squares.add(other.squares));
    }

    /** The mean with Student's interval, in a unit that holds this many. One value or none has no interval to give. */
    Estimate mean(double perUnit) {
        double mean = count == 0 ? 0 : sum / perUnit / count;
        if (count < 2) {
            return new Estimate(mean, mean, mean);
        }
        double spread = squares.multiply(BigInteger.valueOf(count))
                .subtract(BigInteger.valueOf(sum).pow(2))
                .doubleValue();
        double error = Math.sqrt(spread / (count - 1.0)) / count / perUnit;
        double margin = TDistribution.of(count - 1.0).inverseCumulativeProbability(Estimate.UPPER_QUANTILE) * error;
        return new Estimate(mean, mean - margin, mean + margin);
    }
}
