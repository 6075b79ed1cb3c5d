package dev.thicket.server.simulation.run;

import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.InvalidDocuments;
import dev.thicket.engine.document.Place;
import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.RunInputs;
import dev.thicket.sandbox.replay.Replay;
import dev.thicket.server.http.Problems;
import dev.thicket.server.simulation.recording.Recording;
import dev.thicket.server.simulation.recording.Recordings;
import dev.thicket.server.simulation.recording.RunHeader;
import dev.thicket.server.simulation.recording.RunHeader.Pinning;
import dev.thicket.server.simulation.recording.RunState;
import dev.thicket.server.simulation.recording.RunStatus;
import dev.thicket.world.Stage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.stereotype.Service;
import tools.jackson.databind.JsonNode;

/** Starts a run from a tick of another. The fork's inputs are its parent's, with whatever the plan changes. */
@Service
public class Forks {
    private static final String KEYS_UP = """
            {"type": "input", "agent": %s, "move": [0, 0], "sprint": false, "held": false,
             "throttle": 0, "steer": 0, "fire": false}""";

    private final LatestDocuments documents;
    private final Recordings recordings;
    private final Launcher launcher;
    private final LiveRuns live;
    private final RunSettings settings;

    Forks(LatestDocuments documents, Recordings recordings, Launcher launcher, LiveRuns live, RunSettings settings) {
        this.documents = documents;
        this.recordings = recordings;
        this.launcher = launcher;
        this.live = live;
        this.settings = settings;
    }

    public Run fork(Run parent, ForkPlan plan, Playback playback) {
        if (parent.header().linked()) {
            throw Problems.conflict("A linked game cannot be forked, since the game would have to go back too.");
        }
        requireForkable(parent.state(), plan);
        parent.requireReplaysThrough(plan.tick());
        return launcher.fork(parent, playback, () -> prepare(parent, plan, playback))
                .run();
    }

    private Conductor prepare(Run parent, ForkPlan plan, Playback playback) {
        List<Pinning> pinnings = new ArrayList<>(parent.header().pinnings());
        Replay replay = parent.replayThrough(plan.tick());
        SortedMap<Integer, CompiledScenario> stages =
                new TreeMap<>(replay.inputs().stages());
        if (plan.latestRevisions()) {
            moveToLatest(parent.header(), plan.tick() + 1, pinnings, stages);
        }
        var inputs = new RunInputs(parent.header().seed(), stages);
        live.makeRoomFor(inputs.scenarioAt(plan.tick() + 1));
        List<GivenCommand> commands = giveCommands(parent, plan, inputs);
        var performance = new Performance(replay.branch(plan.tick(), inputs), plan.tick(), settings, Lead.NOBODY);
        performance.setBreakpoints(playback.breakpoints());

        RunHeader header = parent.header().forkedAt(plan.tick(), pinnings, Launcher.now());
        Recording past = parent.recording();
        // The past is copied within the database, so all of it must be there, and must stay until then.
        synchronized (past) {
            live.saveIfLive(parent);
            if (recordings.find(parent.id()).isEmpty()) {
                throw Problems.notFound("The run has just been deleted.");
            }
            RunState state = RunState.pausedAt(plan.tick(), past.events().lengthAt(plan.tick()), playback.speed());
            return launcher.store(state, performance, () -> {
                Recording recording = recordings.beginFrom(past, header, state);
                commands.forEach(given -> recording.commands().append(given.tick(), given.json()));
                return recording;
            });
        }
    }

    private void moveToLatest(
            RunHeader parent, int tick, List<Pinning> pinnings, SortedMap<Integer, CompiledScenario> stages) {
        Scenarios.Pinned latest = documents.of(parent);
        if (latest.scenario().tickRate() != parent.tickRate()) {
            throw Problems.conflict(
                    "The scenario's tickRate has changed from %d to %d, and a run cannot change its rate midway. Start a new run instead."
                            .formatted(parent.tickRate(), latest.scenario().tickRate()));
        }
        pinnings.removeIf(pinning -> pinning.firstTick() >= tick);
        stages.tailMap(tick).clear();
        Pinning last = pinnings.get(pinnings.size() - 1);
        if (!last.equals(latest.from(last.firstTick()))) {
            pinnings.add(latest.from(tick));
            stages.put(tick, latest.scenario());
        }
    }

    private List<GivenCommand> giveCommands(Run parent, ForkPlan plan, RunInputs inputs) {
        List<GivenCommand> commands = new ArrayList<>();
        for (GivenCommand given : GivenCommand.in(parent.recording())) {
            if (given.tick() <= plan.tick() || plan.keepLaterCommands()) {
                repeat(given, inputs);
                commands.add(given);
            }
        }
        if (!plan.keepLaterCommands()) {
            for (GivenCommand keysUp : lettingGo(parent, plan.tick(), inputs)) {
                repeat(keysUp, inputs);
                commands.add(keysUp);
            }
        }
        for (int index = 0; index < plan.commands().size(); index++) {
            JsonNode command = plan.commands().get(index);
            inputs.give(
                    plan.tick() + 1,
                    RunJson.toData(command, new Place(DocumentId.REQUEST, "/commands/" + index, 0, 0)));
            commands.add(new GivenCommand(plan.tick() + 1, command));
        }
        settings.requireRoomForCommands(
                commands.stream().mapToLong(given -> given.json().length()).sum());
        return commands;
    }

    /** The commands that would have let a player's keys go are among those dropped. */
    private static List<GivenCommand> lettingGo(Run parent, int tick, RunInputs inputs) {
        Stage stage = inputs.scenarioAt(tick + 1).program().stage();
        return Arrays.stream(parent.replayThrough(tick).worldAfter(tick).bodies())
                .filter(body -> body.played() && body.controls().isAnyDown() && stage.spawn(body.name()) != null)
                .map(body -> new GivenCommand(tick + 1, RunJson.read(KEYS_UP.formatted(RunJson.write(body.name())))))
                .toList();
    }

    private static void repeat(GivenCommand given, RunInputs inputs) {
        try {
            inputs.give(given.tick(), given.data());
        } catch (InvalidDocuments unfit) {
            throw Problems.conflict(
                    "The command given at tick %d does not fit the documents as they are now. %s Fork without the later commands to leave it out."
                            .formatted(given.tick(), unfit.errors().get(0).message()));
        }
    }

    private static void requireForkable(RunState state, ForkPlan plan) {
        if (plan.tick() < 0 || plan.tick() > state.tick()) {
            throw Problems.invalidAt("/tick", Run.hasNoTick(state, plan.tick()));
        }
        if (plan.tick() < state.tick()) {
            return;
        }
        if (state.status() == RunStatus.FAILED) {
            throw Problems.invalidAt("/tick", "The run failed in tick " + plan.tick() + ". Fork from an earlier tick.");
        }
        if (state.status() == RunStatus.FINISHED && !plan.commands().isEmpty()) {
            throw Problems.invalidAt(
                    "/tick",
                    "The run finished in tick " + plan.tick()
                            + ", so no command can follow. Fork from an earlier tick.");
        }
    }
}
