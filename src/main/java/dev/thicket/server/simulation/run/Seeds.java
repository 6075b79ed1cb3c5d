package dev.thicket.server.simulation.run;

import dev.thicket.server.http.Problems;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The seed of a new run. */
public final class Seeds {
    private static final long GREATEST = (1L << 53) - 1;
    /** A seed that nobody chose is kept short enough to read out and type in again. */
    private static final int CHOSEN = 1_000_000;

    private Seeds() {}

    public static long checkedOrRandom(@Nullable Long given) {
        if (given == null) {
            return ThreadLocalRandom.current().nextInt(CHOSEN);
        }
        if (given < 0 || given > GREATEST) {
            throw Problems.invalidAt("/seed", "A seed lies in 0 to %d, and %d does not.".formatted(GREATEST, given));
        }
        return given;
    }
}
