package dev.thicket.world;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Takes a body straight to its state in one system, for look-ups that happen many times a tick. Keep each in a constant. */
public final class Attachment<T> {
    /** As many as there are: a further one must raise it. */
    static final int MOST = 4;

    private static final AtomicInteger MADE = new AtomicInteger();

    private final int slot = Objects.checkIndex(MADE.getAndIncrement(), MOST);

    /** Called as the system starts. */
    public void attach(Body body, T state) {
        body.world().attachments[body.index() * MOST + slot] = state;
    }

    /** Hands {@code copy} the state of each body of one world, and then that of its counterpart, where both have any. */
    public void copyAll(World to, World from, BiConsumer<T, T> copy) {
        to.forEachCounterpart(from, (ours, theirs) -> {
            T own = of(ours);
            T old = of(theirs);
            if (own != null && old != null) {
                copy.accept(own, old);
            }
        });
    }

    @SuppressWarnings("unchecked")
    public @Nullable T of(Body body) {
        return (T) body.world().attachments[body.index() * MOST + slot];
    }
}
