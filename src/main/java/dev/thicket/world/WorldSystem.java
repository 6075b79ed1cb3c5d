package dev.thicket.world;

import org.jspecify.annotations.Nullable;

/**
 * One system's part in one world, with its state for every body. Each phase runs for all systems before the next
 * starts. So that no body gains by its place in the list, a phase must not read of other bodies what it writes.
 */
public interface WorldSystem {
    /** Before sensors are written and agents decide. */
    default void sense() {}

    /** After all have decided: the time to {@linkplain Body#steer steer}. */
    default void move() {}

    /** After all have moved: the time to {@linkplain World#strike strike} and to launch projectiles. */
    default void resolve() {}

    /** Takes a blow that travels in a direction on a body's behalf; null leaves it to others. */
    default @Nullable Impact receive(Body victim, Body attacker, Blow blow, double directionX, double directionY) {
        return null;
    }

    /** Roughly what it keeps beyond the little that every body has. */
    default long bytes() {
        return 0;
    }

    /**
     * Takes the state of the same system in another world, which may run edited documents: match bodies with {@link
     * World#forEachCounterpart}. A body with no counterpart has its fresh state already.
     */
    void copyFrom(WorldSystem other);
}
