package dev.thicket.sandbox.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How long the runs lasted. The quantiles are in whole seconds, rounded down, and again to the nearest tenth.
 *
 * @param bins of equal width, with none left out between the first and the last
 */
public record Lengths(
        int median,
        int p10,
        int p90,
        double medianSeconds,
        double p10Seconds,
        double p90Seconds,
        List<LengthBin> bins,
        List<Outcome> shortest,
        List<Outcome> longest) {
    private static final int MOST_BINS = 40;
    private static final int[] WIDTHS = {1, 2, 5, 10, 15, 30, 60};

    /**
     * The runs that lasted from one second up to, but not including, another.
     *
     * @param seed the lowest of them
     */
    public record LengthBin(
            int from, int to, long runs, @Nullable Long seed) {}

    static Lengths of(Tally tally) {
        TreeMap<Integer, Count> bySecond = new TreeMap<>();
        TreeMap<Integer, Count> byTenth = new TreeMap<>();
        tally.select(Measure.LENGTH, "").forEach(entry -> {
            int second = Integer.parseInt(entry.name());
            // A batch that was stored by 0.1.0 counted whole seconds only.
            int tenths = entry.detail().isEmpty() ? 0 : Integer.parseInt(entry.detail());
            bySecond.merge(second, entry.count(), Count::plus);
            byTenth.merge(10 * second + tenths, entry.count(), Count::plus);
        });
        long runs = tally.lengths().count();
        return new Lengths(
                quantile(bySecond, runs, 50),
                quantile(bySecond, runs, 10),
                quantile(bySecond, runs, 90),
                quantile(byTenth, runs, 50) / 10.0,
                quantile(byTenth, runs, 10) / 10.0,
                quantile(byTenth, runs, 90) / 10.0,
                bySecond.isEmpty() ? List.of() : bins(bySecond),
                tally.shortest(),
                tally.longest());
    }

    private static int quantile(Map<Integer, Count> byLength, long runs, int percent) {
        long seen = 0;
        for (Map.Entry<Integer, Count> length : byLength.entrySet()) {
            seen += length.getValue().total();
            if (seen * 100 >= runs * percent) {
                return length.getKey();
            }
        }
        return 0;
    }

    private static List<LengthBin> bins(NavigableMap<Integer, Count> bySecond) {
        int span = bySecond.lastKey() - bySecond.firstKey();
        int width = IntStream.of(WIDTHS)
                .filter(each -> span / each < MOST_BINS)
                .findFirst()
                .orElse((span / MOST_BINS / 60 + 1) * 60);
        List<LengthBin> bins = new ArrayList<>();
        for (int from = bySecond.firstKey() / width * width; from <= bySecond.lastKey(); from += width) {
            Count count = bySecond.subMap(from, from + width).values().stream().reduce(Count.NONE, Count::plus);
            bins.add(new LengthBin(from, from + width, count.total(), count.seed()));
        }
        return bins;
    }
}
