package dev.thicket.world.melee;

import dev.thicket.engine.document.Definition;
import dev.thicket.world.Body;
import dev.thicket.world.body.BodyType;
import org.jspecify.annotations.Nullable;

/**
 * A fighter after a tick.
 *
 * @param posture the posture damage taken; it staggers at the scene's {@code maxPosture}
 * @param progress how far through the present stance it is, from 0 to 1
 * @param reach of the attack that it is making, or 0
 * @param arc of that attack, in radians
 */
public record FighterView(
        double stamina, double posture, int heals, String stance, double progress, double reach, double arc) {

    /** What a fighter's bars are drawn against. */
    public record Maxima(double stamina, double posture) {}

    /** Null for a body that does not fight. */
    public static @Nullable FighterView of(Body body) {
        Fighter fighter = Melee.fighter(body);
        if (fighter == null) {
            return null;
        }
        // The age has already moved on to the next tick.
        int age = Math.max(0, fighter.age - 1);
        Attack attack = fighter.move instanceof Attack made && fighter.isBusy() ? made : null;
        return new FighterView(
                fighter.stamina,
                fighter.posture,
                fighter.heals,
                fighter.stanceAt(age).word(),
                fighter.progressAt(age),
                attack == null ? 0 : attack.reach,
                attack == null ? 0 : attack.arc);
    }

    public static @Nullable Maxima maxima(BodyType type) {
        Definition section = type.definition().find(Physique.SECTION);
        Physique physique = section == null ? null : Physique.of(section, 1);
        return physique == null ? null : new Maxima(physique.stamina(), physique.posture());
    }
}
