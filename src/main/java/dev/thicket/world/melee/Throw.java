package dev.thicket.world.melee;

import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Types;
import dev.thicket.world.Blow;
import dev.thicket.world.Body;
import dev.thicket.world.Happening;
import dev.thicket.world.Trace;
import dev.thicket.world.movement.Walker;
import dev.thicket.world.spatial.Geometry;

/** A projectile, thrown at the end of the wind-up towards where the target will be if it keeps its course. */
final class Throw extends Move {
    private static final Field<Double> SPEED =
            Field.withDefault("speed", Types.number(0.1, 10_000), 20, "How fast it flies, in metres a second.");
    private static final Field<Double> RANGE =
            Field.withDefault("range", Types.number(0.1, 100_000), 30, "How far it flies, in metres.");

    static final Shape SHAPE = Shape.of(
            "throw",
            "A throw's frame data.",
            Attack.WIND_UP,
            Attack.RECOVERY,
            SPEED,
            RANGE,
            Attack.DAMAGE,
            Attack.POSTURE_DAMAGE,
            Attack.UNBLOCKABLE);

    private final double speed;
    private final double range;
    private final Blow blow;

    Throw(String name, Definition data, int tickRate) {
        super(
                name,
                Frames.of(
                        data.get(Attack.WIND_UP).ticks(tickRate),
                        1,
                        data.get(Attack.RECOVERY).ticks(tickRate)),
                Happening.THROW.with(
                        name,
                        data.get(Attack.DAMAGE),
                        data.get(Attack.WIND_UP).seconds(),
                        data.get(Attack.UNBLOCKABLE)));
        speed = data.get(SPEED);
        range = data.get(RANGE);
        blow = Attack.blow(name, data);
    }

    @Override
    void steer(Fighter fighter, Walker walker) {
        walker.slow(0);
    }

    @Override
    void resolve(Fighter fighter) {
        if (!frames.isActive(fighter.age)) {
            return;
        }
        Body body = fighter.body;
        Body target = body.target();
        double x = body.headingX();
        double y = body.headingY();
        if (target != null && body.distanceTo(target) > body.radius()) {
            double flight = body.distanceTo(target) / speed;
            x = target.x() + target.velocityX() * flight - body.x();
            y = target.y() + target.velocityY() * flight - body.y();
        }
        double length = Math.max(1e-9, Geometry.length(x, y));
        body.world().projectiles().launch(body, body.x(), body.y(), x / length, y / length, speed, range, blow);
        if (body.tracing()) {
            body.emit(Trace.PROJECTILE_THROWN, name, target == null ? null : target.name());
        }
    }
}
