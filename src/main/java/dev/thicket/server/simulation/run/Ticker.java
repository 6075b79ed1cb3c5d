package dev.thicket.server.simulation.run;

import jakarta.annotation.PreDestroy;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;

/**
 * The threads on which runs take turns. There are few of them however many runs there are, which leaves time for
 * requests; and runs that go flat out have their own, so that they never make a watched run stutter.
 */
@Component
class Ticker {
    private final int cores = Runtime.getRuntime().availableProcessors();
    private final ScheduledExecutorService paced = Threads.scheduled("run-", cores);
    private final ScheduledExecutorService flatOut = Threads.scheduled("run-max-", Math.max(1, cores - 1));

    Future<?> schedule(Runnable turn, long nanosFromNow, boolean isFlatOut) {
        return (isFlatOut ? flatOut : paced).schedule(turn, nanosFromNow, TimeUnit.NANOSECONDS);
    }

    @PreDestroy
    void stop() {
        paced.shutdown();
        flatOut.shutdown();
    }
}
