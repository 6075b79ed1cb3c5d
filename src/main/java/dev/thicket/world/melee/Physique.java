package dev.thicket.world.melee;

import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Duration;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Types;

/** A body's {@code fighter} section, with its rates worked out for one tick and its delays in ticks. */
record Physique(
        double stamina,
        double staminaGain,
        int staminaDelay,
        double posture,
        double postureGain,
        int postureDelay,
        int stagger,
        double staggeredDamage,
        int heals) {
    private static final Field<Double> STAMINA = amount("stamina", 100, "What moves spend.");
    private static final Field<Double> STAMINA_RECOVERY =
            amount("staminaRecovery", 30, "The stamina that comes back each second, between moves.");
    private static final Field<Duration> STAMINA_DELAY = Field.withDefault(
            "staminaDelay", Types.DURATION, "0.5s", "How long after a move stamina starts to return.");
    private static final Field<Double> POSTURE = Field.withDefault(
            "posture", Types.number(0.001, 1e9), 100, "How much posture damage it takes before it staggers.");
    private static final Field<Double> POSTURE_RECOVERY =
            amount("postureRecovery", 10, "The posture damage that wears off each second.");
    private static final Field<Duration> POSTURE_DELAY = Field.withDefault(
            "postureDelay", Types.DURATION, "2s", "How long after the last posture damage it starts to wear off.");
    private static final Field<Duration> STAGGER =
            Field.withDefault("stagger", Types.DURATION, "1.5s", "How long a stagger leaves it helpless.");
    private static final Field<Double> STAGGERED_DAMAGE = Field.withDefault(
            "staggeredDamage", Types.number(0, 100), 1.5, "What damage is multiplied by while it is staggered.");
    private static final Field<Integer> HEALS =
            Field.withDefault("heals", Types.integer(0, 1_000_000), 0, "How many times it can heal.");

    static final Field<Definition> SECTION = Field.optional(
            "fighter",
            Shape.of(
                    "fighter section",
                    "Stamina, posture and heals.",
                    STAMINA,
                    STAMINA_RECOVERY,
                    STAMINA_DELAY,
                    POSTURE,
                    POSTURE_RECOVERY,
                    POSTURE_DELAY,
                    STAGGER,
                    STAGGERED_DAMAGE,
                    HEALS),
            "Lets the body attack, block, dodge, heal and throw.");

    static Field<Double> amount(String name, double usual, String help) {
        return Field.withDefault(name, Types.number(0, 1e9), usual, help);
    }

    static Physique of(Definition section, int tickRate) {
        return new Physique(
                section.get(STAMINA),
                section.get(STAMINA_RECOVERY) / tickRate,
                section.get(STAMINA_DELAY).ticks(tickRate),
                section.get(POSTURE),
                section.get(POSTURE_RECOVERY) / tickRate,
                section.get(POSTURE_DELAY).ticks(tickRate),
                section.get(STAGGER).ticks(tickRate),
                section.get(STAGGERED_DAMAGE),
                section.get(HEALS));
    }
}
