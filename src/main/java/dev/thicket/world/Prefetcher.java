package dev.thicket.world;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Brings a crowd's state into the processor's cache a few bodies ahead of a pass over them. The pass itself would wait
 * for one miss after another; short loops that do nothing but read wait for many at once. Java has no instruction for
 * this, so each reader returns a sum of what it read, and the sums are kept lest the compiler drop the reads.
 */
public final class Prefetcher {
    private static final int GROUP = 32;
    /** The state of fewer bodies stays in the cache from one tick to the next. */
    static final int FEWEST_BODIES = 400;

    private static final class Reading<T> {
        private final @Nullable T[] byBody;
        private final ToIntFunction<T> reader;

        Reading(@Nullable T[] byBody, ToIntFunction<T> reader) {
            this.byBody = byBody;
            this.reader = reader;
        }

        int read(int from, int to) {
            int sum = 0;
            for (int index = from; index < to; index++) {
                T state = byBody[index];
                sum += state == null ? 0 : reader.applyAsInt(state);
            }
            return sum;
        }
    }

    private final int bodies;
    private final List<Reading<?>> readings = new ArrayList<>();

    @SuppressWarnings("UnusedVariable")
    private int sum;

    public Prefetcher(int bodies) {
        this.bodies = bodies;
    }

    /** The reader must change nothing. It does best with few steps from one object to the next, and few branches. */
    public <T> Prefetcher reading(@Nullable T[] byBody, ToIntFunction<T> reader) {
        readings.add(new Reading<>(byBody, reader));
        return this;
    }

    /** Reads only the head of each object, as the first step for a later reader that goes through it. */
    public Prefetcher touching(@Nullable Object[] byBody) {
        return reading(byBody, state -> state instanceof String ? 1 : 0);
    }

    /** The pass calls this with each body's index in turn. */
    public void reach(int index) {
        if (bodies >= FEWEST_BODIES && index % GROUP == 0) {
            for (int i = 0; i < readings.size(); i++) {
                sum += readings.get(i).read(index, Math.min(bodies, index + GROUP));
            }
        }
    }
}
