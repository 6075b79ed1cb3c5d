package dev.thicket.world.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 13, 400})
    void findsWhatLookingAtEveryCircleFinds(int count) {
        Random random = new Random(count);
        double[] xs = random.doubles(count, 0, 300).toArray();
        double[] ys = random.doubles(count, 0, 100).toArray();
        double[] radii = random.doubles(count, 0.3, 3).toArray();
        Grid grid = new Grid(300, 100, count, new Effort());
        IntStream.range(0, count).forEach(i -> grid.put(i, xs[i], ys[i], radii[i]));
        grid.sort();

        int[] found = new int[count];
        for (int i = 0; i < count; i++) {
            int from = i;
            int to = (i + 1) % count;
            assertThat(Arrays.copyOf(found, grid.within(xs[from], ys[from], 25, found)))
                    .containsExactlyInAnyOrder(IntStream.range(0, count)
                            .filter(c -> Geometry.length(xs[c] - xs[from], ys[c] - ys[from]) <= 25 + radii[c])
                            .toArray());
            double earliest = IntStream.range(0, count)
                    .filter(c -> c != from && c != to)
                    .mapToObj(c -> grid.entry(c, xs[from], ys[from], xs[to], ys[to]))
                    .filter(entry -> entry <= 1)
                    .min(Comparator.naturalOrder())
                    .orElse(-1.0);
            int first = grid.firstOnLine(xs[from], ys[from], xs[to], ys[to], from, to);
            assertThat(first < 0 ? -1 : grid.entry(first, xs[from], ys[from], xs[to], ys[to]))
                    .isEqualTo(earliest);
        }
    }
}
