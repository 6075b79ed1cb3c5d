package dev.thicket.server.simulation.run;

import dev.thicket.server.simulation.recording.Recordings;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Deletes, once a minute, the ended runs that are too many or too old. It never touches a pinned one. */
@Component
class Pruner {
    private static final Logger LOG = LoggerFactory.getLogger(Pruner.class);

    private final ScheduledExecutorService thread = Threads.scheduled("run-pruner-", 1);
    private final Recordings recordings;
    private final Runs runs;
    private final RunSettings settings;

    Pruner(Recordings recordings, Runs runs, RunSettings settings) {
        this.recordings = recordings;
        this.runs = runs;
        this.settings = settings;
    }

    @PostConstruct
    @SuppressWarnings("FutureReturnValueIgnored") // pruning handles its own exceptions
    void start() {
        thread.scheduleWithFixedDelay(this::prune, 1, 1, TimeUnit.MINUTES);
    }

    @PreDestroy
    void stop() {
        thread.shutdown();
    }

    void prune() {
        try {
            for (UUID id : recordings.surplus(settings.keep(), Instant.now().minus(settings.keepFor()))) {
                if (recordings.deleteUnlessPinned(id)) {
                    runs.forget(id);
                }
            }
        } catch (RuntimeException e) {
            LOG.warn("Could not prune old runs, and will try again: {}", e.toString());
        }
    }
}
