package dev.thicket.world.melee;

import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Duration;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Types;
import dev.thicket.world.Body;
import dev.thicket.world.Happening;
import dev.thicket.world.movement.Walker;

/** A guard, which lasts as long as its action. Its first frames may parry. */
final class Block extends Move {
    private static final Field<Duration> WIND_UP = Frames.field("windUp", "0f", "How long the guard takes to rise.");
    private static final Field<Duration> PARRY =
            Frames.field("parry", "0f", "For how long the raised guard parries, and so takes no harm at all.");
    private static final Field<Double> ARC = Field.withDefault(
            "arc", Types.number(0, 6.3), 3.2, "The angle in front that it covers, in radians; 6.3 is all round.");
    private static final Field<Double> ABSORB =
            Field.withDefault("absorb", Types.number(0, 1), 1, "The share of a blow's damage that it stops.");
    private static final Field<Double> POSTURE_DAMAGE =
            Physique.amount("postureDamage", 30, "The posture damage that a parry deals to the attacker.");

    static final Shape SHAPE = Shape.of("block", "A guard's frame data.", WIND_UP, PARRY, ARC, ABSORB, POSTURE_DAMAGE);

    final double absorb;
    final double parryDamage;
    private final double arcCos;

    Block(String name, Definition data, int tickRate) {
        super(
                name,
                Frames.of(data.get(WIND_UP).ticks(tickRate), data.get(PARRY).ticks(tickRate), Integer.MAX_VALUE),
                Happening.BLOCK.with(name));
        absorb = data.get(ABSORB);
        parryDamage = data.get(POSTURE_DAMAGE);
        arcCos = StrictMath.cos(Math.min(Math.PI, data.get(ARC) / 2));
    }

    /** Whether it stands in the way of a blow that travels in this direction. */
    boolean covers(Body body, double directionX, double directionY) {
        return -(body.headingX() * directionX + body.headingY() * directionY) >= arcCos - 1e-9;
    }

    /** What follows the parry window is the guard, which has no length of its own. */
    @Override
    int recoveryShown() {
        return 0;
    }

    @Override
    Stance stance(int age) {
        if (age < frames.windUp()) {
            return Stance.IDLE;
        }
        return frames.isActive(age) ? Stance.PARRYING : Stance.BLOCKING;
    }

    @Override
    void steer(Fighter fighter, Walker walker) {
        walker.slow(SLOWED);
    }
}
