package dev.thicket.world.scout;

import static dev.thicket.world.scout.Runs.SECOND;
import static dev.thicket.world.scout.Runs.checkShots;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.world.Body;
import dev.thicket.world.BodyView;
import dev.thicket.world.TestProject;
import dev.thicket.world.TestRun;
import dev.thicket.world.World;
import dev.thicket.world.WorldProgram;
import dev.thicket.world.driving.DrivelineView;
import dev.thicket.world.spatial.Obstacles;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("long")
class SkirmishTest {
    private static final WorldProgram SKIRMISH = TestProject.PRACTICE.compile("skirmish");

    @Test
    void twoHundredCarsFightOutsideTheObstaclesAndWithoutPilingUp() {
        TestRun run = new TestRun(SKIRMISH, 1);
        Obstacles obstacles = run.world.arena().obstacles();
        long driving = 0;
        long touching = 0;
        long stalled = 0;
        while (run.world.outcome() == null) {
            for (Body body : run.step(10).world.bodies()) {
                assertThat(obstacles.contains(body.x(), body.y()) || obstacles.clearance(body.x(), body.y(), 2) < 1.4)
                        .isFalse();
                if (DrivelineView.of(body) != null) {
                    driving++;
                    touching += body.bumped() ? 1 : 0;
                    stalled += body.speed() < 0.5 ? 1 : 0;
                }
            }
        }

        assertThat(run.world.bodies()).hasSize(200);
        assertThat(Arrays.stream(run.world.bodies()).map(Body::factionName).distinct())
                .hasSize(3);
        assertThat(touching).isLessThan(driving / 50);
        assertThat(stalled).isLessThan(driving / 8);
        assertThat(run.events("destroyed")).hasSizeGreaterThan(60);
        assertThat(checkShots(run, SECOND, 80)).isGreaterThan(3000);
    }

    @Test
    void aSeedGivesOneFightWhetherWatchedOrNotAndFromAnySnapshot() {
        TestRun first = new TestRun(SKIRMISH, 7).step(10 * SECOND);
        int before = first.events.size();
        TestRun resumed = first.fork(SKIRMISH).step(4 * SECOND);
        first.step(4 * SECOND);
        World unwatched = SKIRMISH.start(7, null);
        while (unwatched.tick() < first.world.tick()) {
            unwatched.step();
        }

        assertThat(resumed.events).isEqualTo(first.events.subList(before, first.events.size()));
        assertThat(frame(unwatched)).isEqualTo(frame(first.world)).isEqualTo(frame(resumed.world));
        assertThat(new TestRun(SKIRMISH, 7).step(10 * SECOND).events).isEqualTo(first.events.subList(0, before));
        assertThat(new TestRun(SKIRMISH, 8).step(10 * SECOND).events).isNotEqualTo(first.events.subList(0, before));
    }

    private static List<BodyView> frame(World world) {
        return Arrays.stream(world.bodies()).map(BodyView::of).toList();
    }
}
