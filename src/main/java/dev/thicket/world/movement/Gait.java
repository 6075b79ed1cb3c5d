package dev.thicket.world.movement;

/** A way of moving with respect to the target. */
public enum Gait {
    STAND,
    WALK,
    SPRINT,
    /** To a side picked at random, and back the other way at a wall. */
    STRAFE,
    STRAFE_LEFT,
    STRAFE_RIGHT,
    BACK_OFF
}
