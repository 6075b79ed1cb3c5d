package dev.thicket.runtime;

/**
 * What a game does for an action of a forest or a leaf of a tree. All minds share one instance, so keep what changes in
 * the body.
 *
 * @param <T> the game's own class for the thing that has a mind
 */
public interface GameAction<T> {
    /** Whether it can start now. If not, a forest asks again each tick until its attempt timeout, and a leaf fails. */
    default boolean attempt(Mind<T> mind) {
        return true;
    }

    /** Called on each tick that a forest is waiting to start this action, so that the body can run into position. */
    default void approach(Mind<T> mind) {}

    default void start(Mind<T> mind) {}

    /** Carries on. A tree calls it from the tick on which the action starts, and a forest from the next. */
    default Result tick(Mind<T> mind) {
        return Result.RUNNING;
    }

    /** Called exactly once if it has started and is ended by anything but the result of its own {@link #tick}. */
    default void halt(Mind<T> mind) {}

    /** Whether the game says when it ends. If not, a forest's action with no end of its own lasts one tick. */
    default boolean endsItself() {
        return false;
    }
}
