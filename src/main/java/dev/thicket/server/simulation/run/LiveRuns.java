package dev.thicket.server.simulation.run;

import dev.thicket.server.http.Problems;
import dev.thicket.server.simulation.recording.Recordings;
import dev.thicket.server.simulation.recording.RunState;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.Collection;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The runs that are running or paused. Each is saved once a second, and is seen to end only once its end is saved. */
@Component
class LiveRuns {
    private static final Logger LOG = LoggerFactory.getLogger(LiveRuns.class);
    private static final Duration RETRY_AFTER = Duration.ofSeconds(5);
    /** What all runs together may have waiting to be saved. */
    private static final long MOST_UNSAVED_CHARACTERS = 16 << 20;

    private final Map<UUID, Conductor> live = new ConcurrentHashMap<>();
    private final ScheduledExecutorService saver = Threads.scheduled("run-saver-", 1);
    private final RunSettings settings;
    private final Recordings recordings;
    private final EndedRuns ended;
    private final Semaphore places;

    LiveRuns(RunSettings settings, Recordings recordings, EndedRuns ended) {
        this.settings = settings;
        this.recordings = recordings;
        this.ended = ended;
        places = new Semaphore(settings.live());
    }

    /** Takes a place for a run, if one is free, before any work is spent on making it. */
    Conductor admit(Supplier<Conductor> newRun) {
        if (!places.tryAcquire()) {
            throw Problems.busy(
                    "There are already %d live runs, which is the limit (thicket.runs.live). Paused runs count: cancel one, or wait for one to end."
                            .formatted(settings.live()),
                    RETRY_AFTER);
        }
        try {
            Conductor conductor = newRun.get();
            live.put(conductor.run().id(), conductor);
            return conductor;
        } catch (RuntimeException | Error refused) {
            places.release();
            throw refused;
        }
    }

    @Nullable
    Conductor find(UUID id) {
        return live.get(id);
    }

    Collection<Conductor> all() {
        return live.values();
    }

    /** Whether a run should wait for its recording to be saved, so that it does not fill the memory. */
    boolean isAheadOfSaving(Run run) {
        return run.recording().unsavedCharacters() > MOST_UNSAVED_CHARACTERS / Math.max(1, live.size());
    }

    void saveSoon(Conductor conductor) {
        saver.execute(() -> trySaving(conductor));
    }

    void saveIfLive(Run run) {
        Conductor conductor = find(run.id());
        if (conductor != null) {
            save(conductor);
        }
    }

    void save(Conductor conductor) {
        Run run = conductor.run();
        synchronized (run.recording()) {
            if (!live.containsKey(run.id())) {
                return;
            }
            RunState state = conductor.state();
            run.recording().save(state);
            if (state.status().hasEnded()) {
                ended.add(run);
                places.release();
                run.publish(state);
                live.remove(run.id());
            }
        }
    }

    @PostConstruct
    @SuppressWarnings("FutureReturnValueIgnored") // a round handles its own exceptions
    void start() {
        recordings.interruptLeftovers();
        saver.scheduleWithFixedDelay(this::makeRound, 1, 1, TimeUnit.SECONDS);
    }

    @PreDestroy
    void stop() {
        saver.shutdown();
        all().forEach(conductor -> conductor.end(RunState::interrupted));
        all().forEach(this::trySaving);
    }

    private void makeRound() {
        for (Conductor conductor : all()) {
            if (conductor.isAbandoned(settings.idle())) {
                conductor.end(state -> state.cancelled("abandoned"));
            }
            trySaving(conductor);
        }
    }

    private void trySaving(Conductor conductor) {
        try {
            save(conductor);
        } catch (RuntimeException e) {
            LOG.warn(
                    "Could not save run {}, and will try again: {}",
                    conductor.run().id(),
                    e.toString());
        }
    }
}
