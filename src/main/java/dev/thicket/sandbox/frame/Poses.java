package dev.thicket.sandbox.frame;

import dev.thicket.engine.brain.Brain;
import dev.thicket.sandbox.Simulation;
import dev.thicket.world.Body;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a frame that is recorded, so that a run can still be watched when it can no longer be replayed. */
public record Poses(int tick, List<Pose> agents) {
    /** Rounded to hundredths, which compress far better. */
    public record Pose(
            String name,
            double x,
            double y,
            double heading,
            double speed,
            @Nullable String faction,
            double health,
            boolean alive,
            boolean active,
            boolean played,
            @Nullable String state) {}

    public static Poses of(Simulation simulation) {
        return new Poses(
                simulation.tick(),
                Arrays.stream(simulation.world().bodies()).map(Poses::pose).toList());
    }

    private static Pose pose(Body body) {
        return new Pose(
                body.name(),
                rounded(body.x()),
                rounded(body.y()),
                rounded(StrictMath.atan2(body.headingY(), body.headingX())),
                rounded(body.speed()),
                body.factionName(),
                rounded(body.health()),
                body.alive(),
                body.active(),
                body.played(),
                Brain.stateOf(body.agent()));
    }

    private static double rounded(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
