package dev.thicket.world.spatial;

import java.util.Locale;

/** Counts one world's checks of a body, a wall or a step of a path, so that a tick that needs too many ends early. */
public final class Effort {
    /** Ends the run. It is no one agent's doing. */
    public static final class Exhausted extends RuntimeException {
        private Exhausted(long limit) {
            super(String.format(
                    Locale.ROOT,
                    "One tick took more than the limit of %,d checks of bodies, walls and paths. Spread the agents out, shorten their sight, or use fewer agents or walls.",
                    limit));
        }
    }

    private long limit = Long.MAX_VALUE;
    private long spent;

    /** Starts the count afresh. */
    public void allow(long checks) {
        limit = checks;
        spent = 0;
    }

    public void spend(long checks) {
        spent += checks;
        if (spent > limit) {
            throw new Exhausted(limit);
        }
    }
}
