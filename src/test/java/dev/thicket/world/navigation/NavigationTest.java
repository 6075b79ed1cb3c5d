package dev.thicket.world.navigation;

import static dev.thicket.world.spatial.RandomArenas.SIZE;
import static dev.thicket.world.spatial.RandomArenas.box;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.world.spatial.Geometry;
import dev.thicket.world.spatial.Obstacles;
import dev.thicket.world.spatial.RandomArenas;
import dev.thicket.world.spatial.Vec;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NavigationTest {
    /** A wall across the arena with a gap of 3 m, and a block. */
    private static final Obstacles GATE =
            new Obstacles(60, 40, List.of(box(30, 9, 0.5, 9, 0), box(30, 31, 0.5, 10, 0), box(12, 30, 5, 5, 0)));

    @Test
    void findsAClearWayWhereverJtsSaysThereIsOne() {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            List<double[]> polygons = RandomArenas.polygons(random);
            Navigation navigation = Navigation.of(new Obstacles(SIZE, SIZE, polygons), 1.5);
            var solid = RandomArenas.solid(polygons);
            var ground = RandomArenas.openGround(polygons, 2.5);
            for (int trip = 0; trip < 25; trip++) {
                var from = RandomArenas.pointIn(ground, random);
                var to = RandomArenas.pointIn(ground, random);
                Path path = navigation.path(from.getX(), from.getY(), to.getX(), to.getY());

                assertThat(path.obstruction())
                        .as("arena %d, trip %d", seed, trip)
                        .isNull();
                assertThat(path.x(path.size() - 1)).isEqualTo(to.getX());
                for (int i = 1; i < path.size(); i++) {
                    assertThat(solid.distance(RandomArenas.line(path.x(i - 1), path.y(i - 1), path.x(i), path.y(i))))
                            .isGreaterThan(1.1);
                }
            }
        }
    }

    @Test
    void aGapLetsAFighterThroughButNotACar() {
        assertThat(Navigation.of(GATE, 0.5).path(10, 5, 50, 5).length()).isBetween(48.0, 52.0);
        assertThat(Navigation.of(GATE, 1.6).path(10, 5, 50, 5).obstruction()).contains("wide enough");
    }

    @Test
    void saysWhyAGoalCannotBeReached() {
        Navigation navigation = Navigation.of(GATE, 1.6);

        assertThat(navigation.path(10, 5, 12, 30).obstruction()).contains("inside an obstacle");
        assertThat(navigation.path(10, 5, 7.1, 30).obstruction()).contains("inside an obstacle");
        assertThat(navigation.path(10, 5, -3, 5).obstruction()).contains("outside the arena");
        assertThat(navigation.path(10, 5, Double.NaN, 5).obstruction()).contains("outside the arena");
        assertThat(Navigation.of(GATE, 25).path(10, 5, 50, 5).obstruction()).contains("no room");
    }

    @Test
    void stopsShortOfAGoalAgainstAWall() {
        Path path = Navigation.of(GATE, 1.6).path(10, 5, 29.4, 8);

        assertThat(path.x(path.size() - 1)).isBetween(26.5, 27.9);
    }

    @Test
    void randomPointsLieInTheRingOnThisSideOfTheWall() {
        Navigation navigation = Navigation.of(GATE, 1.6);
        Random random = new Random(1);
        Vec point = new Vec();
        for (int i = 0; i < 300; i++) {
            assertThat(navigation.randomPoint(10, 5, new Ring(25, 20, 5, 20), random::nextDouble, point))
                    .isTrue();

            assertThat(Geometry.length(point.x - 25, point.y - 20)).isBetween(5.0, 20.0);
            assertThat(point.x).isLessThan(30);
            assertThat(GATE.contains(point.x, point.y)).isFalse();
        }
        assertThat(navigation.randomPoint(10, 5, new Ring(50, 20, 0, 5), random::nextDouble, point))
                .isFalse();
    }

    @Test
    void threadsSharingAMeshGetTheSameWay() {
        Navigation navigation = Navigation.of(GATE, 0.5);

        assertThat(IntStream.range(0, 400)
                        .parallel()
                        .mapToObj(i -> navigation.path(3, 37, 50, 5).length())
                        .distinct())
                .hasSize(1);
    }
}
