package dev.thicket.world;

import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.trace.EventType;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sensors and events that every body has. */
final class CoreSensors {
    /** The distance to a target that is not there: far, and still a number that JSON can hold. */
    private static final double FAR = 1e6;

    static final List<Sensor> ALL = List.of(
            Sensor.object("self.object", "The agent itself.", body -> body),
            Sensor.position("self.position", "Where it is.", Body::x, Body::y),
            Sensor.number("self.speed", "Its speed, in metres a second.", Body::speed),
            Sensor.number("self.health", "Its health.", Body::health),
            Sensor.number("self.healthFraction", "Its health, from 0 to 1.", CoreSensors::healthFraction),
            Sensor.text(
                    "self.faction",
                    NameKind.FACTION,
                    "Its faction; empty for none.",
                    body -> Objects.requireNonNullElse(body.factionName(), "")),
            Sensor.object("self.attacker", "Who last hurt it.", Body::attacker),
            Sensor.object("self.driver", "Who has boarded it.", Body::driver),
            Sensor.object("self.vehicle", "What it rides in.", Body::vehicle),
            Sensor.flag("self.played", "Whether a person has taken it over.", Body::played),
            Sensor.flag(
                    "self.holding",
                    "Whether that person still holds down the key of their last move.",
                    body -> body.controls().held),
            Sensor.flag("target.exists", "Whether it has a target.", body -> body.target() != null),
            Sensor.object("target.object", "Its target.", Body::target),
            Sensor.position(
                    "target.position",
                    "Where its target is; its own position without one.",
                    body -> targetOrSelf(body).x(),
                    body -> targetOrSelf(body).y()),
            Sensor.number("target.distance", "Metres to its target, centre to centre; a million without one.", body -> {
                Body target = body.target();
                return target == null ? FAR : body.distanceTo(target);
            }),
            Sensor.number(
                    "target.ahead",
                    "Where its target lies: 1 is dead ahead, 0 to one side and -1 behind.",
                    CoreSensors::ahead),
            Sensor.number("target.speed", "Its target's speed, in metres a second.", body -> speed(body.target())),
            Sensor.number("target.health", "Its target's health.", body -> health(body.target())),
            Sensor.number(
                    "target.healthFraction",
                    "Its target's health, from 0 to 1.",
                    body -> healthFraction(body.target())));

    static final EventType BOARDED =
            EventType.of("self.boarded", "A driver has boarded this vehicle.").with("driver", NameKind.AGENT);

    static final List<EventType> EVENTS = Stream.concat(
                    Arrays.stream(Happening.values()).flatMap(Happening::events), Stream.of(BOARDED))
            .toList();

    private CoreSensors() {}

    private static double speed(@Nullable Body body) {
        return body == null ? 0 : body.speed();
    }

    private static double health(@Nullable Body body) {
        return body == null ? 0 : body.health();
    }

    private static Body targetOrSelf(Body body) {
        return Objects.requireNonNullElse(body.target(), body);
    }

    private static double healthFraction(@Nullable Body body) {
        return body == null ? 0 : body.health() / body.type().health();
    }

    private static double ahead(Body body) {
        Body target = targetOrSelf(body);
        double distance = body.distanceTo(target);
        double along = body.headingX() * (target.x() - body.x()) + body.headingY() * (target.y() - body.y());
        return distance == 0 ? 0 : along / distance;
    }
}
