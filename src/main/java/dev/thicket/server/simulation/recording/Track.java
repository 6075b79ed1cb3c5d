package dev.thicket.server.simulation.recording;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * An append-only list of entries, of which only the latest are in memory. Each reader keeps its own position, and one
 * that falls behind reads from the database, so a slow reader loses nothing and holds nobody up.
 */
public final class Track {
    /** Of saved entries that stay in memory, for readers that are only just behind. */
    private static final int RECENT_CHARACTERS = 32 << 10;

    private static final int BATCH = 4096;

    private final UUID run;
    private final TrackKind kind;
    private final Chunks chunks;
    private final List<Entry> inMemory = new ArrayList<>();
    private long length;
    private long saved;
    private long unsavedCharacters;
    private long appendedCharacters;

    Track(UUID run, TrackKind kind, Chunks chunks) {
        this.run = run;
        this.kind = kind;
        this.chunks = chunks;
        length = chunks.length(run, kind);
        saved = length;
    }

    public synchronized void append(int tick, String json) {
        inMemory.add(new Entry(++length, tick, json));
        unsavedCharacters += json.length();
        appendedCharacters += json.length();
    }

    /** The length of all that has been appended since the track was opened. */
    public synchronized long appendedCharacters() {
        return appendedCharacters;
    }

    public synchronized long length() {
        return length;
    }

    /** Some of the next entries; none only when there are no more. */
    List<Entry> after(long number) {
        synchronized (this) {
            if (number >= length) {
                return List.of();
            }
            if (number >= length - inMemory.size()) {
                return slice(inMemory, number);
            }
        }
        return chunks.holding(run, kind, number + 1)
                // A deleted run's chunks go a few at a time.
                .filter(chunk -> chunk.firstNumber() <= number + 1)
                .map(chunk -> slice(chunk.entries(), number))
                .orElse(List.of());
    }

    /** Every entry after the given one, read as it is needed. */
    public Cursor from(long number) {
        return new Cursor(this, number);
    }

    /** Only for a track that is known to be short. */
    public List<Entry> all() {
        Cursor cursor = from(0);
        return Stream.generate(cursor::next).takeWhile(Objects::nonNull).toList();
    }

    /** The last entry at or before a tick. */
    public Optional<Entry> lastBy(int tick) {
        synchronized (this) {
            Optional<Entry> recent = lastBy(inMemory, tick);
            if (recent.isPresent()) {
                return recent;
            }
        }
        return savedChunkAt(tick).flatMap(chunk -> lastBy(chunk.entries(), tick));
    }

    /** How many entries there are up to the end of a tick. */
    public long lengthAt(int tick) {
        return lastBy(tick).map(Entry::number).orElse(0L);
    }

    /** Stores for another run what has been saved of this track through a tick. */
    void copyTo(UUID fork, int tick) {
        savedChunkAt(tick).ifPresent(last -> {
            chunks.copyBefore(run, fork, kind, last.firstNumber());
            chunks.save(new Chunk(fork, kind, through(last.entries(), tick)));
        });
    }

    synchronized long unsavedCharacters() {
        return unsavedCharacters;
    }

    synchronized List<Entry> unsavedThrough(int tick) {
        return through(inMemory.subList(inMemory.size() - (int) (length - saved), inMemory.size()), tick);
    }

    List<Chunk> pack(List<Entry> entries) {
        return Chunk.split(run, kind, entries);
    }

    /** Deletes from the database whatever has not been marked as saved. */
    void dropUnconfirmed() {
        chunks.deleteAfter(run, kind, savedLength());
    }

    private synchronized long savedLength() {
        return saved;
    }

    synchronized void markSaved(List<Entry> entries) {
        saved += entries.size();
        entries.forEach(entry -> unsavedCharacters -= entry.json().length());
        int savedInMemory = inMemory.size() - (int) (length - saved);
        int dropped = savedInMemory;
        long room = kind == TrackKind.EVENTS || kind == TrackKind.GAME ? RECENT_CHARACTERS : 0;
        while (dropped > 0 && (room -= inMemory.get(dropped - 1).json().length()) >= 0) {
            dropped--;
        }
        inMemory.subList(0, dropped).clear();
    }

    private Optional<Chunk> savedChunkAt(int tick) {
        return chunks.endOfLastBegunBy(run, kind, tick).flatMap(end -> chunks.holding(run, kind, end));
    }

    private static List<Entry> slice(List<Entry> entries, long after) {
        int start = (int) (after + 1 - entries.get(0).number());
        return List.copyOf(entries.subList(start, Math.min(entries.size(), start + BATCH)));
    }

    private static List<Entry> through(List<Entry> entries, int tick) {
        return entries.stream().takeWhile(entry -> entry.tick() <= tick).toList();
    }

    private static Optional<Entry> lastBy(List<Entry> entries, int tick) {
        return entries.stream().takeWhile(entry -> entry.tick() <= tick).reduce((earlier, later) -> later);
    }
}
