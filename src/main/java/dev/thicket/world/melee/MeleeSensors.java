package dev.thicket.world.melee;

import dev.thicket.world.Body;
import dev.thicket.world.Sensor;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a fighter knows of itself and can see of its target. */
final class MeleeSensors {
    private static final double NEVER = 1e6;
    private static final String STANCES =
            Arrays.stream(Stance.values()).map(Stance::word).collect(Collectors.joining(", "));

    static final List<Sensor> ALL = List.of(
            own("self.stamina", "Its stamina.", fighter -> fighter.stamina),
            own("self.posture", "Its posture damage, from 0 to 1, at which it staggers.", MeleeSensors::strain),
            own("self.heals", "How many heals it has left.", fighter -> fighter.heals),
            Sensor.text(
                    "self.stance",
                    "One of " + STANCES + ".",
                    body -> stance(body).word()),
            Sensor.flag("self.staggered", "Whether it is staggered.", body -> stance(body) == Stance.STAGGERED),
            ofTarget("target.stamina", "Its target's stamina.", 0, fighter -> fighter.stamina),
            ofTarget("target.posture", "Its target's posture damage, from 0 to 1.", 0, MeleeSensors::strain),
            ofTarget("target.heals", "How many heals its target has left.", 0, fighter -> fighter.heals),
            Sensor.text(
                    "target.stance",
                    "What its target is doing, as for self.stance.",
                    body -> stance(body.target()).word()),
            Sensor.flag(
                    "target.staggered",
                    "Whether its target is staggered.",
                    body -> stance(body.target()) == Stance.STAGGERED),
            ofTarget(
                    "target.strikesIn",
                    "Seconds until its target's attack or throw is active: 0 while it is, and a million if none is coming.",
                    NEVER,
                    MeleeSensors::strikesIn),
            ofTarget(
                    "target.openFor",
                    "Seconds until its target is out of a recovery, a heal or a stagger; 0 if it is in none.",
                    0,
                    fighter -> fighter.openTicks() * fighter.body.world().dt()));

    private MeleeSensors() {}

    private static Sensor own(String key, String help, ToDoubleFunction<Fighter> value) {
        return Sensor.number(key, help, body -> {
            Fighter fighter = Melee.fighter(body);
            return fighter == null ? 0 : value.applyAsDouble(fighter);
        });
    }

    private static Sensor ofTarget(String key, String help, double otherwise, ToDoubleFunction<Fighter> value) {
        return Sensor.number(key, help, body -> {
            Fighter fighter = Melee.fighter(body.target());
            return fighter == null ? otherwise : value.applyAsDouble(fighter);
        });
    }

    private static Stance stance(@Nullable Body body) {
        Fighter fighter = Melee.fighter(body);
        return fighter == null ? Stance.IDLE : fighter.stance();
    }

    private static double strain(Fighter fighter) {
        return fighter.posture / fighter.physique.posture();
    }

    private static double strikesIn(Fighter fighter) {
        Move move = fighter.move;
        if (!(move instanceof Attack || move instanceof Throw) || fighter.age >= move.frames.activeEnd()) {
            return NEVER;
        }
        return Math.max(0, move.frames.windUp() - fighter.age)
                * fighter.body.world().dt();
    }
}
