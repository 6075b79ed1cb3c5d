package dev.thicket.server.batch.store;

import dev.thicket.sandbox.batch.Pairs;
import dev.thicket.sandbox.batch.Tally;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What some seeds of a batch add up to. Its size does not grow with their number.
 *
 * @param pairs empty unless the batch is a comparison
 */
public record Sums(List<Tally> variants, Pairs pairs) {

    public Sums plus(Sums other) {
        return new Sums(
                IntStream.range(0, variants.size())
                        .mapToObj(variant -> variants.get(variant).plus(other.variants.get(variant)))
                        .toList(),
                pairs.plus(other.pairs));
    }

    public Score score(int variant) {
        Tally tally = variants.get(variant);
        return new Score(tally.runs(), tally.wins(), tally.draws(), tally.failed(), tally.ticks());
    }
}
