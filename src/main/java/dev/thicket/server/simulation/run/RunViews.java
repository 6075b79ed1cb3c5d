package dev.thicket.server.simulation.run;

import dev.thicket.server.project.Projects;
import dev.thicket.server.project.Revisions;
import dev.thicket.server.project.StoredProject;
import dev.thicket.server.simulation.recording.Recordings;
import dev.thicket.server.simulation.recording.RunHeader;
import dev.thicket.server.simulation.recording.RunState;
import dev.thicket.server.simulation.recording.StoredRun;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Describes runs for the API. */
@Component
public class RunViews {
    private final Projects projects;
    private final Revisions revisions;
    private final Recordings recordings;
    private final LiveRuns live;

    RunViews(Projects projects, Revisions revisions, Recordings recordings, LiveRuns live) {
        this.projects = projects;
        this.revisions = revisions;
        this.recordings = recordings;
        this.live = live;
    }

    public RunView of(Run run) {
        return describer(run).apply(run.state());
    }

    /** Describes any state of a run without going to the database again. It is good until a save or a pin. */
    public Function<RunState, RunView> describer(Run run) {
        Map<String, Integer> present =
                revisions.numbers(projects.named(run.header().project()));
        boolean pinned = recordings.isPinned(run.id());
        return state -> view(run.header(), state, pinned, present);
    }

    public List<RunView> newestFirst(StoredProject project, @Nullable String scenario, int first, int most) {
        Map<String, Integer> present = revisions.numbers(project);
        return recordings.newestFirst(project.name(), scenario, first, most).stream()
                .map(stored -> view(stored, present))
                .toList();
    }

    private RunView view(StoredRun stored, Map<String, Integer> present) {
        RunHeader header = stored.header();
        Conductor conductor = live.find(header.id());
        return view(header, conductor == null ? stored.state() : conductor.run().state(), stored.pinned(), present);
    }

    private static RunView view(RunHeader header, RunState state, boolean pinned, Map<String, Integer> present) {
        return new RunView(
                header.id(),
                header.project(),
                header.scenario(),
                header.linked(),
                header.seed(),
                state.status(),
                state.speed().asWritten(),
                state.tick(),
                header.tickRate(),
                state.lastSeq(),
                state.winner(),
                state.reason(),
                state.failure(),
                state.stoppedAt(),
                header.parent(),
                header.latestRevisions(),
                header.latestPinning().changedNumber(),
                Revisions.changedSince(header.latestRevisions(), present),
                header.engineVersion(),
                header.isReplayable(),
                pinned,
                header.startedAt());
    }
}
