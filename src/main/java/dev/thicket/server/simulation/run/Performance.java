package dev.thicket.server.simulation.run;

import dev.thicket.engine.document.Data;
import dev.thicket.engine.trace.TraceEvent;
import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.Failure;
import dev.thicket.sandbox.Simulation;
import dev.thicket.sandbox.Tracer;
import dev.thicket.sandbox.debug.Breakpoint;
import dev.thicket.sandbox.debug.Breakpoints;
import dev.thicket.sandbox.debug.Stop;
import dev.thicket.sandbox.frame.Frame;
import dev.thicket.sandbox.frame.Poses;
import dev.thicket.sandbox.frame.SceneView;
import dev.thicket.sandbox.replay.Replay;
import dev.thicket.server.http.Limits;
import dev.thicket.server.simulation.recording.Recording;
import dev.thicket.server.simulation.recording.RunState;
import dev.thicket.server.simulation.recording.Track;
import dev.thicket.world.Outcome;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Plays a live run a tick at a time, recording it and showing it. Its conductor lets one thread in at once. */
final class Performance {
    private static final int POSES_A_SECOND = 5;
    /** A little under a thirtieth of a second, so that jitter does not skip every other frame. */
    private static final long FRAME_GAP_NANOS = Duration.ofMillis(28).toNanos();

    private final Replay replay;
    private final RunSettings settings;
    private final Lead lead;
    private final Tracer tracer = new Tracer();
    private final Set<String> eventful = new HashSet<>();
    private final Simulation simulation;
    private volatile Breakpoints breakpoints = Breakpoints.NONE;
    private long nextFrameAt = System.nanoTime();
    private volatile long stateBytes;

    /** @param tick the tick to carry on after, or -1 to start */
    Performance(Replay replay, int tick, RunSettings settings, Lead lead) {
        this.lead = lead;
        this.replay = replay;
        this.settings = settings;
        simulation = replay.resumeAfter(tick, settings.limits(), tracer);
        stateBytes = simulation.world().bytes();
    }

    CompiledScenario scenario() {
        return replay.inputs().scenarioAt(simulation.tick());
    }

    /** As of its last weighing. */
    long stateBytes() {
        return stateBytes;
    }

    Replay replay() {
        return replay;
    }

    Lead lead() {
        return lead;
    }

    /** Takes up edited documents as soon as it can, and returns the tick at which it will. */
    int reload(Recording recording, Scenarios.Pinned edited) {
        int tick = replay.inputs().reload(simulation.tick(), edited.scenario());
        recording.repin(edited.from(tick));
        recording.scenes().append(tick, RunJson.write(SceneView.of(edited.scenario())));
        return tick;
    }

    List<Breakpoint> breakpoints() {
        return breakpoints.list();
    }

    void setBreakpoints(List<Breakpoint> wanted) {
        breakpoints =
                breakpoints.replacedBy(wanted, replay.inputs().scenarioAt(simulation.tick() + 1), simulation.world());
    }

    /** Whether the tick played last had an event of this agent. */
    boolean hadEventOf(String agent) {
        return eventful.contains(agent);
    }

    /** Stamps a command with the next tick. */
    void give(Recording recording, Data command) {
        String json = RunJson.write(command.plain());
        settings.requireRoomForCommands(recording.commands().appendedCharacters() + json.length());
        replay.inputs().give(simulation.tick() + 1, command);
        recording.commands().append(simulation.tick() + 1, json);
    }

    RunState playTick(Run run, RunState before, long now) {
        Audience audience = now - nextFrameAt >= 0 ? run.audience() : null;
        Set<String> followed = audience == null ? Set.of() : audience.followed();
        lead.beforeTick(run, simulation.tick() + 1);
        tracer.beginTick(followed::contains, breakpoints.nodeListener());
        simulation.step();
        stateBytes = Math.max(simulation.weighedBytes(), scenario().startingBytes());
        long lastSeq = record(run.recording());
        if (audience != null) {
            nextFrameAt = now + FRAME_GAP_NANOS;
            Frame frame = Frame.of(simulation, tracer, followed::contains);
            audience.show(Picture.of(frame), frame.tick(), lastSeq, followed);
        }
        RunState after = conclude(run.recording(), before.advancedTo(simulation.tick(), lastSeq));
        Stop stop = after.status().hasEnded() ? null : breakpoints.met(tracer, simulation.world());
        RunState played = stop == null ? after : after.paused(stop);
        lead.afterTick(simulation, played);
        eventful.clear();
        tracer.events().stream().map(TraceEvent::agent).filter(Objects::nonNull).forEach(eventful::add);
        // A tick's events and decisions can outweigh the state, and many runs may stand paused.
        tracer.beginTick(agent -> false, null);
        return played;
    }

    /** Ends the run if its world has ended or it has broken a limit. */
    RunState conclude(Recording recording, RunState state) {
        Failure failure = simulation.failure();
        Outcome outcome = simulation.world().outcome();
        if (failure != null) {
            return state.failed(failure);
        }
        if (outcome != null) {
            return state.finished(outcome.reason(), outcome.winner());
        }
        return recording.bytes() <= settings.recording().toBytes()
                ? state
                : state.failed(Failure.of(
                        replay.inputs().scenarioAt(state.tick()),
                        "The recording has outgrown the limit of %s (thicket.runs.recording). Shorten the scenario, or use fewer agents."
                                .formatted(Limits.inWords(settings.recording()))));
    }

    private long record(Recording recording) {
        int tick = simulation.tick();
        Track events = recording.events();
        for (TraceEvent event : tracer.events()) {
            events.append(tick, RunJson.write(Tracer.numbered(events.length() + 1, event)));
        }
        long rate = recording.header().tickRate();
        if ((long) tick * POSES_A_SECOND % rate < POSES_A_SECOND || simulation.hasEnded()) {
            recording.poses().append(tick, RunJson.write(Poses.of(simulation)));
        }
        replay.offer(simulation);
        return events.length();
    }
}
