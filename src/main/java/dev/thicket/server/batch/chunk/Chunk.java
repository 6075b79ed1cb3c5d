package dev.thicket.server.batch.chunk;

import java.time.Duration;
import java.util.UUID;

/** Consecutive seeds of a batch, to be played in each of its variants. */
record Chunk(UUID batch, long firstSeed, int size) {
    /** Bounds a chunk's memory, and the row that holds its outcomes. */
    private static final int MOST_RUNS = 10_000;

    /** A few seeds can happen to be quick, so their pace is trusted only so far. */
    private static final int MOST_GROWTH = 16;

    static Chunk parse(String taskId) {
        String[] parts = taskId.split("/", -1);
        return new Chunk(UUID.fromString(parts[0]), Long.parseLong(parts[1]), Integer.parseInt(parts[2]));
    }

    long lastSeed() {
        return firstSeed + size - 1;
    }

    String taskId() {
        return batch + "/" + firstSeed + "/" + size;
    }

    /** The size of a chunk that should last as long as is wanted, going by how long this one took. */
    int sizeToLast(Duration wanted, Duration took, int variants) {
        double fitting = (double) size * wanted.toNanos() / Math.max(1, took.toNanos());
        return (int) Math.max(1, Math.min(fitting, Math.min(size * MOST_GROWTH, MOST_RUNS / variants)));
    }
}
