package dev.thicket.server.simulation.recording;

import java.lang.ref.SoftReference;
import java.util.Collections;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Reads a track in order, holding at most one chunk of it. */
public final class Cursor {
    private final Track track;
    private long position;
    /** Soft, since a stalled reader would keep it for long. What is dropped is read again. */
    private SoftReference<Iterator<Entry>> held = new SoftReference<>(Collections.emptyIterator());

    Cursor(Track track, long position) {
        this.track = track;
        this.position = position;
    }

    /** The next entry, or null if there is none yet. */
    public @Nullable Entry next() {
        Iterator<Entry> batch = held.get();
        if (batch == null || !batch.hasNext()) {
            batch = track.after(position).iterator();
            if (!batch.hasNext()) {
                return null;
            }
            held = new SoftReference<>(batch);
        }
        Entry entry = batch.next();
        position = entry.number();
        return entry;
    }

    /** The number of the last entry read. */
    public long position() {
        return position;
    }
}
