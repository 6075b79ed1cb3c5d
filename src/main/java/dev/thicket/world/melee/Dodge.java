package dev.thicket.world.melee;

import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Duration;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Types;
import dev.thicket.world.Body;
import dev.thicket.world.Controls;
import dev.thicket.world.Happening;
import dev.thicket.world.movement.Walker;
import dev.thicket.world.spatial.Geometry;

/** A roll or a step with invulnerable frames. */
final class Dodge extends Move {
    enum Direction {
        BACK,
        FORWARD,
        LEFT,
        RIGHT,
        SIDE
    }

    private static final Field<Duration> WIND_UP = Frames.field("windUp", "2f", "How long until it is invulnerable.");
    private static final Field<Duration> INVULNERABLE =
            Frames.field("invulnerable", "14f", "How long nothing can hit it.");
    private static final Field<Double> DISTANCE =
            Field.withDefault("distance", Types.number(0, 1000), 3, "How far it goes before recovery, in metres.");
    private static final Field<Direction> DIRECTION = Field.withDefault(
            "direction",
            Types.oneOf(Direction.class),
            Direction.BACK,
            "Which way it goes; \"side\" draws left or right. A person who is moving dodges that way.");

    static final Shape SHAPE =
            Shape.of("dodge", "A dodge's frame data.", WIND_UP, INVULNERABLE, Attack.RECOVERY, DISTANCE, DIRECTION);

    private final Direction direction;
    private final double speed;

    Dodge(String name, Definition data, int tickRate) {
        super(
                name,
                Frames.of(
                        data.get(WIND_UP).ticks(tickRate),
                        data.get(INVULNERABLE).ticks(tickRate),
                        data.get(Attack.RECOVERY).ticks(tickRate)),
                Happening.DODGE.with(name));
        direction = data.get(DIRECTION);
        speed = data.get(DISTANCE) * tickRate / Math.max(1, frames.activeEnd());
    }

    @Override
    void begin(Fighter fighter) {
        super.begin(fighter);
        Body body = fighter.body;
        Controls controls = body.controls();
        double pressed = Geometry.length(controls.moveX, controls.moveY);
        if (pressed > 0) {
            fighter.course.set(controls.moveX / pressed, controls.moveY / pressed);
        } else if (direction == Direction.BACK || direction == Direction.FORWARD) {
            int sign = direction == Direction.FORWARD ? 1 : -1;
            fighter.course.set(sign * body.headingX(), sign * body.headingY());
        } else {
            int sign = direction == Direction.LEFT || (direction == Direction.SIDE && body.random() < 0.5) ? 1 : -1;
            fighter.course.set(-sign * body.headingY(), sign * body.headingX());
        }
    }

    @Override
    Stance stance(int age) {
        if (age < frames.windUp()) {
            return Stance.IDLE;
        }
        return frames.isActive(age) ? Stance.DODGING : Stance.RECOVERING;
    }

    @Override
    void steer(Fighter fighter, Walker walker) {
        if (fighter.age < frames.activeEnd()) {
            walker.dash(fighter.course.x * speed, fighter.course.y * speed);
        } else {
            walker.slow(0);
        }
    }
}
