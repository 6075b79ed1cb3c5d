package dev.thicket.world.movement;

import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Types;

/** A body's {@code foot} section, with its rates worked out for one tick. */
record Legs(
        double walk, double sprint, double strafe, double back, double speedChange, double turnCos, double turnSin) {
    private static final Field<Double> WALK = speed("walkSpeed", 2.5, "walks");
    private static final Field<Double> SPRINT = speed("sprintSpeed", 6, "sprints");
    private static final Field<Double> STRAFE = speed("strafeSpeed", 1.8, "circles its target");
    private static final Field<Double> BACK = speed("backOffSpeed", 2, "backs away from its target");
    private static final Field<Double> ACCELERATION = Field.withDefault(
            "acceleration", Types.number(0.1, 10_000), 25, "How quickly it changes speed, in metres a second squared.");
    private static final Field<Double> TURN_RATE =
            Field.withDefault("turnRate", Types.number(0.01, 1000), 8, "How quickly it turns, in radians a second.");

    static final Field<Definition> SECTION = Field.optional(
            "foot",
            Shape.of("foot section", "Speeds on foot.", WALK, SPRINT, STRAFE, BACK, ACCELERATION, TURN_RATE),
            "Lets the body move on foot.");

    private static Field<Double> speed(String name, double usual, String verb) {
        return Field.withDefault(name, Types.number(0, 200), usual, "How fast it " + verb + ", in metres a second.");
    }

    static Legs of(Definition section, int tickRate) {
        double turn = Math.min(Math.PI, section.get(TURN_RATE) / tickRate);
        return new Legs(
                section.get(WALK),
                section.get(SPRINT),
                section.get(STRAFE),
                section.get(BACK),
                section.get(ACCELERATION) / tickRate,
                StrictMath.cos(turn),
                StrictMath.sin(turn));
    }
}
