package dev.thicket.server.load;

import java.util.concurrent.CompletableFuture;

/** Holds a turn or some memory in a user's name until it is closed. */
final class Occupant implements AutoCloseable {
    private final CompletableFuture<Void> done = new CompletableFuture<>();
    private final CompletableFuture<Void> givenBack;

    Occupant(OwnServer server, long account, Runnable taking) {
        var taken = new CompletableFuture<Void>();
        givenBack = AtOnce.begin(() -> {
            server.context.getBean(Capacity.class).serve(new User(account), () -> {
                taking.run();
                taken.complete(null);
                done.join();
            });
            return null;
        });
        CompletableFuture.anyOf(taken, givenBack).join();
    }

    @Override
    public void close() {
        done.complete(null);
        givenBack.join();
    }
}
