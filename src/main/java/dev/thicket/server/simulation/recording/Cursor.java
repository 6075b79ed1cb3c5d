package dev.thicket.server.simulation.recording;

import java.util.Collections;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Reads a track in order, holding at most one chunk of it. */
public final class Cursor {
    private final Track track;
    private long position;
    private Iterator<Entry> batch = Collections.emptyIterator();

    Cursor(Track track, long position) {
        this.track = track;
        this.position = position;
    }

    /** The next entry, or null if there is none yet. */
    public @Nullable Entry next() {
        if (!batch.hasNext()) {
            batch = track.after(position).iterator();
            if (!batch.hasNext()) {
                return null;
            }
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
