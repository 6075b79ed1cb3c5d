package dev.thicket.world.melee;

import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Duration;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Shape;
import dev.thicket.world.Announcement;
import dev.thicket.world.Happening;
import dev.thicket.world.movement.Walker;
import org.jspecify.annotations.Nullable;

/** A drink. The charge is spent at the start and the health comes after the wind-up, so an interruption wastes it. */
final class Heal extends Move {
    private static final Field<Duration> WIND_UP = Frames.field("windUp", "60f", "How long until the health returns.");
    private static final Field<Double> AMOUNT = Physique.amount("amount", 40, "The health that it gives back.");

    static final Shape SHAPE = Shape.of("heal", "A heal's frame data.", WIND_UP, Attack.RECOVERY, AMOUNT);

    private final double amount;
    private final Announcement healed;

    Heal(String name, Definition data, int tickRate) {
        super(
                name,
                Frames.of(
                        data.get(WIND_UP).ticks(tickRate),
                        1,
                        data.get(Attack.RECOVERY).ticks(tickRate)),
                Happening.HEAL.with(name, data.get(AMOUNT), data.get(WIND_UP).seconds()));
        amount = data.get(AMOUNT);
        healed = Happening.HEALED.with(name, amount);
    }

    @Override
    @Nullable
    String refusal(Fighter fighter) {
        return fighter.heals > 0 ? null : "it has no heals left";
    }

    @Override
    void begin(Fighter fighter) {
        super.begin(fighter);
        fighter.heals--;
    }

    @Override
    Stance stance(int age) {
        return age < frames.activeEnd() ? Stance.HEALING : Stance.RECOVERING;
    }

    @Override
    void steer(Fighter fighter, Walker walker) {
        walker.slow(SLOWED);
    }

    @Override
    void resolve(Fighter fighter) {
        if (frames.isActive(fighter.age)) {
            fighter.body.heal(amount, name);
            fighter.body.announce(healed);
        }
    }
}
