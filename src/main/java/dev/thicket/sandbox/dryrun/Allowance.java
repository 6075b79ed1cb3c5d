package dev.thicket.sandbox.dryrun;

import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Finding;
import dev.thicket.engine.document.InvalidDocuments;
import dev.thicket.engine.document.Place;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is left to one dry run. A caller waits for the answer, so unlike a simulation it is also held to a time. */
public final class Allowance {
    private final int ticks;
    private final long seconds;
    private final long bytes;
    private final long began = System.nanoTime();
    private long bytesUsed;

    public Allowance(int ticks, long seconds, long bytes) {
        this.ticks = ticks;
        this.seconds = seconds;
        this.bytes = bytes;
    }

    public static Allowance standard() {
        return new Allowance(100_000, 10, 16 << 20);
    }

    /** Refuses a run of more ticks than are allowed. */
    public void checkTicks(long asked, Place place) {
        if (asked > ticks) {
            throw refusal(place, "A dry run is limited to " + ticks + " ticks.");
        }
    }

    /** Call it once a tick. */
    public void checkTime() {
        if (System.nanoTime() - began > seconds * 1_000_000_000L) {
            throw refusal(
                    Place.top(DocumentId.REQUEST),
                    "The dry run took longer than the limit of " + seconds + " s. Ask for fewer ticks.");
        }
    }

    /** Counts a plain value as part of the answer, at about its length in JSON. */
    public void charge(@Nullable Object plain) {
        bytesUsed += length(plain);
        if (bytesUsed > bytes) {
            throw refusal(
                    Place.top(DocumentId.REQUEST),
                    "The answer would be larger than the limit of " + bytes + " bytes. Ask for fewer ticks.");
        }
    }

    private static long length(@Nullable Object plain) {
        if (plain instanceof Map<?, ?> map) {
            return 1
                    + map.entrySet().stream()
                            .mapToLong(entry -> length(entry.getKey()) + length(entry.getValue()))
                            .sum();
        }
        if (plain instanceof Collection<?> items) {
            return 2 + items.stream().mapToLong(Allowance::length).sum();
        }
        return String.valueOf(plain).length() + (plain instanceof String ? 3L : 1L);
    }

    private static InvalidDocuments refusal(Place place, String message) {
        return new InvalidDocuments(List.of(new Finding(Finding.Severity.ERROR, place, message)));
    }
}
