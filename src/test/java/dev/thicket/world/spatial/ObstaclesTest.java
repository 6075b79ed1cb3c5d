package dev.thicket.world.spatial;

import static dev.thicket.world.spatial.RandomArenas.SIZE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ObstaclesTest {
    @Test
    void answersAsJtsDoesOnRandomArenas() {
        for (int seed = 0; seed < 10; seed++) {
            Random random = new Random(seed);
            List<double[]> polygons =
                    RandomArenas.polygons(random).stream().limit(1 + 3L * seed).toList();
            Obstacles obstacles = new Obstacles(SIZE, SIZE, polygons);
            var solid = RandomArenas.solid(polygons);
            for (int i = 0; i < 150; i++) {
                double x0 = random.nextDouble(2, SIZE - 2);
                double y0 = random.nextDouble(2, SIZE - 2);
                double x1 = i % 10 == 0 ? x0 : random.nextDouble(2, SIZE - 2);
                double y1 = i % 10 == 1 ? y0 : random.nextDouble(2, SIZE - 2);
                double fromStart = solid.distance(RandomArenas.point(x0, y0));
                assertThat(obstacles.contains(x0, y0)).isEqualTo(fromStart == 0);
                if (fromStart > 0) {
                    double fromLine = solid.distance(RandomArenas.line(x0, y0, x1, y1));
                    assertThat(obstacles.blocks(x0, y0, x1, y1)).isEqualTo(fromLine == 0);
                    assertThat(obstacles.clears(x0, y0, x1, y1, 2)).isEqualTo(fromLine >= 2);
                    assertThat(obstacles.clearance(x0, y0, 9))
                            .isCloseTo(Math.min(9, Math.min(fromStart, obstacles.toRim(x0, y0))), within(1e-9));
                }
            }
        }
    }

    @Test
    void findsTheNearestPointOfAWallOrTheRim() {
        Obstacles obstacles = new Obstacles(40, 40, List.of(RandomArenas.box(20, 20, 5, 5, 0)));
        Vec nearest = new Vec();

        assertThat(obstacles.nearest(13, 21, 3, nearest)).isEqualTo(2);
        assertThat(List.of(nearest.x, nearest.y)).containsExactly(15.0, 21.0);
        assertThat(obstacles.nearest(8, 39, 3, nearest)).isEqualTo(1);
        assertThat(List.of(nearest.x, nearest.y)).containsExactly(8.0, 40.0);
        assertThat(obstacles.firstHit(5, 20, 25, 20)).isEqualTo(0.5);
    }
}
