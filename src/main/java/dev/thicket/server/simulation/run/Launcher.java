package dev.thicket.server.simulation.run;

import dev.thicket.engine.document.Names;
import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.RunInputs;
import dev.thicket.sandbox.Simulation;
import dev.thicket.sandbox.frame.SceneView;
import dev.thicket.sandbox.replay.Replay;
import dev.thicket.server.database.Outage;
import dev.thicket.server.http.Problem;
import dev.thicket.server.http.Problems;
import dev.thicket.server.project.Projects;
import dev.thicket.server.project.StoredProject;
import dev.thicket.server.simulation.recording.Recording;
import dev.thicket.server.simulation.recording.Recordings;
import dev.thicket.server.simulation.recording.RunHeader;
import dev.thicket.server.simulation.recording.RunState;
import dev.thicket.server.simulation.recording.Speed;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionOperations;

/** Starts runs. One is in the database before its start is acknowledged, and one that is refused leaves nothing. */
@Service
public class Launcher {
    private final Projects projects;
    private final Runs runs;
    private final Scenarios scenarios;
    private final Replays replays;
    private final Recordings recordings;
    private final LiveRuns live;
    private final Ticker ticker;
    private final RunSettings settings;
    private final TransactionOperations transactions;

    Launcher(
            Projects projects,
            Runs runs,
            Scenarios scenarios,
            Replays replays,
            Recordings recordings,
            LiveRuns live,
            Ticker ticker,
            RunSettings settings,
            TransactionOperations transactions) {
        this.projects = projects;
        this.runs = runs;
        this.scenarios = scenarios;
        this.replays = replays;
        this.recordings = recordings;
        this.live = live;
        this.ticker = ticker;
        this.settings = settings;
        this.transactions = transactions;
    }

    public Run start(StoredProject project, String name, long seed, Playback playback) {
        return start(project, () -> scenarios.latest(project, name), seed, playback);
    }

    /** Starts a run on other documents than the latest. They are compiled only once there is room for it. */
    public Run start(StoredProject project, Supplier<Scenarios.Pinned> documents, long seed, Playback playback) {
        Conductor conductor = launch(project, playback, () -> {
            Scenarios.Pinned pinned = documents.get();
            live.makeRoomFor(pinned.scenario());
            Replay replay = replays.of(new RunInputs(seed, pinned.scenario()));
            var performance = new Performance(replay, -1, settings, Lead.NOBODY);
            performance.setBreakpoints(playback.breakpoints());
            RunState state = RunState.pausedAt(0, 0, playback.speed());
            return begin(recordings.blank(header(project, pinned, false, seed)), performance, state);
        });
        return conductor.run();
    }

    /** Starts a run that follows a game, which has said this much before its first tick. */
    public Conductor link(StoredProject project, String name, long seed, String firstMessage, Lead game) {
        return launch(project, new Playback(Speed.MAX, false, List.of()), () -> {
            Scenarios.Pinned pinned = scenarios.latestLinked(project, name);
            live.makeRoomFor(pinned.scenario());
            RunState state = RunState.pausedAt(0, 0, Speed.MAX);
            Recording recording = recordings.blank(header(project, pinned, true, seed));
            recording.game().append(0, firstMessage);
            RunInputs inputs = Replays.linkedInputs(recording, new TreeMap<>(Map.of(0, pinned.scenario())));
            return begin(recording, new Performance(replays.of(inputs), -1, settings, game), state);
        });
    }

    Conductor fork(Run parent, Playback playback, Supplier<Conductor> preparation) {
        return launch(projects.named(parent.header().project()), playback, preparation);
    }

    private Conductor launch(StoredProject project, Playback playback, Supplier<Conductor> preparation) {
        Conductor conductor;
        try {
            conductor = live.admit(preparation);
        } catch (RuntimeException failure) {
            throw Outage.caused(failure) || exists(project) ? failure : deleted(project);
        }
        // A deletion stops only the runs that it finds live, and this one may have been on its way.
        if (!exists(project)) {
            runs.delete(conductor.run());
            throw deleted(project);
        }
        conductor.begin(playback.paused());
        return conductor;
    }

    /** Commits a fork in one piece, with the past that it copies. */
    Conductor store(RunState start, Performance performance, Supplier<Recording> creation) {
        return transactions.execute(transaction -> {
            Recording recording = creation.get();
            Run run = staged(recording, performance, start);
            RunState state = performance.conclude(recording, start);
            recording.save(state);
            run.publish(state);
            return new Conductor(run, performance, ticker, live);
        });
    }

    /** Commits a new run with its first tick, which is played beforehand so that a slow one holds up no other writer. */
    private Conductor begin(Recording recording, Performance performance, RunState start) {
        Run run = staged(recording, performance, start);
        RunState state = performance.playTick(run, start, System.nanoTime());
        recordings.begin(recording, state);
        run.publish(state);
        return new Conductor(run, performance, ticker, live);
    }

    /** Another project may have taken its name. */
    private boolean exists(StoredProject project) {
        return projects.find(project.name())
                .filter(now -> now.id() == project.id())
                .isPresent();
    }

    private static Problem deleted(StoredProject project) {
        return Problems.notFound("The project " + Names.quote(project.name()) + " has just been deleted.");
    }

    private static Run staged(Recording recording, Performance performance, RunState start) {
        Replay replay = performance.replay();
        replay.inputs()
                .stages()
                .forEach((tick, scenario) -> recording.scenes().append(tick, RunJson.write(SceneView.of(scenario))));
        return new Run(recording, start, replay);
    }

    private static RunHeader header(StoredProject project, Scenarios.Pinned pinned, boolean linked, long seed) {
        CompiledScenario scenario = pinned.scenario();
        return new RunHeader(
                UUID.randomUUID(),
                project.name(),
                scenario.name(),
                linked,
                seed,
                scenario.tickRate(),
                List.of(pinned.from(0)),
                null,
                Simulation.ENGINE_VERSION,
                Simulation.ENGINE_VERSION,
                now());
    }

    static Instant now() {
        return Instant.now().truncatedTo(ChronoUnit.MICROS);
    }
}
