package dev.thicket.server.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.Reply;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** The requests of a soak: their statuses and times. One that is turned away on purpose is sent again. */
final class Traffic {
    private final Map<Integer, Integer> statuses = new TreeMap<>();
    private final List<Long> millis = new ArrayList<>();

    Reply send(Supplier<Reply> request) {
        while (true) {
            long began = System.nanoTime();
            Reply reply = request.get();
            note(reply.status(), (System.nanoTime() - began) / 1_000_000);
            if (reply.status() != 429 && reply.status() < 500) {
                return reply;
            }
            assertThat(reply.status()).as(reply::text).isIn(429, 503);
            assertThat(reply.header("Retry-After")).as(reply::text).isNotNull();
            // Only these promise that nothing was done.
            assertThat(reply.text()).containsAnyOf("thicket.load.", "thicket.runs.");
            pause(1_000);
        }
    }

    static void pause(long millis) {
        LockSupport.parkNanos(millis * 1_000_000);
    }

    private synchronized void note(int status, long took) {
        statuses.merge(status, 1, Integer::sum);
        millis.add(took);
    }

    @Override
    public synchronized String toString() {
        Collections.sort(millis);
        return "%d requests %s, median %d ms, 99th percentile %d ms"
                .formatted(
                        millis.size(), statuses, millis.get(millis.size() / 2), millis.get(millis.size() * 99 / 100));
    }
}
