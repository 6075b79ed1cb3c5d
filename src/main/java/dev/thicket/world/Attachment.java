package dev.thicket.world;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Takes a body straight to its state in one system, for look-ups that happen many times a tick. Keep each in a constant. */
public final class Attachment<T> {
    static final int MOST = 4;
    private static final AtomicInteger MADE = new AtomicInteger();

    private final int slot = Objects.checkIndex(MADE.getAndIncrement(), MOST);

    /** Called as the system starts. */
    public void attach(Body body, T state) {
        body.world().attachments[body.index() * MOST + slot] = state;
    }

    @SuppressWarnings("unchecked")
    public @Nullable T of(Body body) {
        return (T) body.world().attachments[body.index() * MOST + slot];
    }
}
