package dev.thicket.world;

import dev.thicket.world.driving.DrivelineView;
import dev.thicket.world.melee.FighterView;
import dev.thicket.world.perception.SightView;
import dev.thicket.world.weapon.TurretView;
import org.jspecify.annotations.Nullable;

/**
 * A body after a tick. Other bodies are given by name.
 *
 * @param heading in radians, anticlockwise from the x axis
 * @param active whether its brain is switched on
 * @param played whether a person has taken it over
 * @param vehicle what it rides in
 */
public record BodyView(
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
        @Nullable String target,
        @Nullable String driver,
        @Nullable String vehicle,
        @Nullable FighterView fighter,
        @Nullable DrivelineView driveline,
        @Nullable TurretView turret,
        @Nullable SightView sight) {

    public static BodyView of(Body body) {
        return new BodyView(
                body.name(),
                body.x(),
                body.y(),
                StrictMath.atan2(body.headingY(), body.headingX()),
                body.speed(),
                body.factionName(),
                body.health(),
                body.alive(),
                body.active(),
                body.played(),
                nameOf(body.target()),
                nameOf(body.driver()),
                nameOf(body.vehicle()),
                FighterView.of(body),
                DrivelineView.of(body),
                TurretView.of(body),
                SightView.of(body));
    }

    private static @Nullable String nameOf(@Nullable Body body) {
        return body == null ? null : body.name();
    }
}
