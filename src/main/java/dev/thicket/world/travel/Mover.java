package dev.thicket.world.travel;

import dev.thicket.world.driving.Trip;
import org.jspecify.annotations.Nullable;

/** What carries out a body's trips. */
interface Mover {
    /** If there is no way to the goal, {@link #failure} says so at once. */
    void begin(Trip trip);

    void stop();

    boolean isUnderWay();

    /** Why the last trip failed; null if it did not. */
    @Nullable
    String failure();

    /** Called on each tick of a trip. */
    default void review() {}

    default void copyFrom(Mover other) {}
}
