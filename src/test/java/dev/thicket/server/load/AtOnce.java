package dev.thicket.server.load;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Runs clients side by side. */
final class AtOnce {
    private AtOnce() {}

    static <T> CompletableFuture<T> begin(Supplier<T> client) {
        return CompletableFuture.supplyAsync(client, work -> new Thread(work).start());
    }

    static <T> List<T> all(List<Supplier<T>> clients) {
        return clients.stream().map(AtOnce::begin).toList().stream()
                .map(CompletableFuture::join)
                .toList();
    }
}
