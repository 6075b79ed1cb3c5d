package dev.thicket.server.simulation.run;

import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.RunInputs;
import dev.thicket.sandbox.Simulation;
import dev.thicket.sandbox.frame.SceneView;
import dev.thicket.sandbox.replay.Replay;
import dev.thicket.server.project.StoredProject;
import dev.thicket.server.simulation.recording.Recording;
import dev.thicket.server.simulation.recording.Recordings;
import dev.thicket.server.simulation.recording.RunHeader;
import dev.thicket.server.simulation.recording.RunHeader.Pinning;
import dev.thicket.server.simulation.recording.RunState;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Starts runs. One is in the database before its start is acknowledged, and one that is refused leaves nothing. */
@Service
public class Launcher {
    private final Scenarios scenarios;
    private final Replays replays;
    private final Recordings recordings;
    private final LiveRuns live;
    private final Ticker ticker;
    private final RunSettings settings;
    private final TransactionOperations transactions;

    Launcher(
            Scenarios scenarios,
            Replays replays,
            Recordings recordings,
            LiveRuns live,
            Ticker ticker,
            RunSettings settings,
            TransactionOperations transactions) {
        this.scenarios = scenarios;
        this.replays = replays;
        this.recordings = recordings;
        this.live = live;
        this.ticker = ticker;
        this.settings = settings;
        this.transactions = transactions;
    }

    public Run start(StoredProject project, String name, long seed, Playback playback) {
        return launch(playback, () -> {
            Scenarios.Pinned pinned = scenarios.latest(project, name);
            CompiledScenario scenario = pinned.scenario();
            var header = new RunHeader(
                    UUID.randomUUID(),
                    project.name(),
                    name,
                    seed,
                    scenario.tickRate(),
                    List.of(new Pinning(0, pinned.revisions())),
                    null,
                    Simulation.ENGINE_VERSION,
                    now());
            Replay replay = replays.of(new RunInputs(seed, scenario));
            var performance = new Performance(replay, -1, settings);
            performance.setBreakpoints(playback.breakpoints());
            RunState state = RunState.pausedAt(0, 0, playback.speed());
            return store(performance, state, () -> recordings.begin(header, state));
        });
    }

    Run launch(Playback playback, Supplier<Conductor> preparation) {
        Conductor conductor = live.admit(preparation);
        conductor.begin(playback.paused());
        return conductor.run();
    }

    /** Commits the run in one piece, with its scenes and, unless it is a fork, its first tick. */
    Conductor store(Performance performance, RunState start, Supplier<Recording> creation) {
        Run stored = transactions.execute(transaction -> {
            Recording recording = creation.get();
            Replay replay = performance.replay();
            replay.inputs()
                    .stages()
                    .forEach(
                            (tick, scenario) -> recording.scenes().append(tick, RunJson.write(SceneView.of(scenario))));
            var run = new Run(recording, start, replay);
            RunState state = performance.hasBegun()
                    ? performance.conclude(recording, start)
                    : performance.playTick(run, start, System.nanoTime());
            recording.save(state);
            run.publish(state);
            return run;
        });
        return new Conductor(stored, performance, ticker, live);
    }

    static Instant now() {
        return Instant.now().truncatedTo(ChronoUnit.MICROS);
    }
}
