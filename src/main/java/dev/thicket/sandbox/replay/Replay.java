package dev.thicket.sandbox.replay;

import dev.thicket.engine.document.Finding;
import dev.thicket.engine.document.InvalidDocuments;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.trace.TraceListener;
import dev.thicket.sandbox.Failure;
import dev.thicket.sandbox.RunInputs;
import dev.thicket.sandbox.RunLimits;
import dev.thicket.sandbox.Simulation;
import dev.thicket.sandbox.Tracer;
import dev.thicket.sandbox.frame.Frame;
import dev.thicket.world.World;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reaches any tick that a run has played, on a world of its own, so that looking never disturbs the run. */
public final class Replay {
    private final RunInputs inputs;
    private final SnapshotBudget budget;
    private final Snapshots snapshots;

    public Replay(RunInputs inputs, SnapshotBudget budget) {
        this.inputs = inputs;
        this.budget = budget;
        snapshots = new Snapshots(budget);
    }

    public RunInputs inputs() {
        return inputs;
    }

    /** Call it after each tick of the run itself, which saves replaying from the start. */
    public void offer(Simulation simulation) {
        if (simulation.failure() == null) {
            snapshots.offer(simulation.world());
        }
    }

    /** The state after a tick, with that tick's decisions for the agents asked for. */
    public Frame frame(int tick, Predicate<String> detailed) {
        var tracer = new Tracer();
        Simulation simulation = resumeAfter(tick - 1, RunLimits.NONE, tracer);
        tracer.beginTick(detailed, null);
        step(simulation);
        return Frame.of(simulation, tracer, detailed);
    }

    /** A disposable copy of the world after a tick. */
    public World worldAfter(int tick) {
        return playThrough(tick).world();
    }

    /** A simulation whose next tick is the one after the given one; -1 is the start. */
    public Simulation resumeAfter(int tick, RunLimits limits, @Nullable TraceListener listener) {
        Simulation past = playThrough(tick);
        if (past.failure() != null) {
            throw strayed(past);
        }
        return from(tick < 0 ? null : past.world(), limits, listener);
    }

    /** The replay of other inputs, which are the same as these through a tick. */
    public Replay branch(int tick, RunInputs otherInputs) {
        var branch = new Replay(otherInputs, budget);
        branch.snapshots.inherit(snapshots, tick);
        return branch;
    }

    /** Gives the snapshots' memory back. The replay still works, from the start. */
    public void release() {
        snapshots.release();
    }

    /** One at a time: the first to go far leaves snapshots behind for those who waited. */
    private synchronized Simulation playThrough(int tick) {
        Simulation simulation = from(snapshots.latestBy(tick), RunLimits.NONE, null);
        while (simulation.tick() < tick) {
            step(simulation);
            offer(simulation);
        }
        return simulation;
    }

    /** Only the last tick of a run can have failed, so a replay that ends sooner has gone another way. */
    private void step(Simulation simulation) {
        if (simulation.hasEnded()) {
            throw strayed(simulation);
        }
        simulation.step();
    }

    private InvalidDocuments strayed(Simulation simulation) {
        Failure failure = simulation.failure();
        String message = "The run no longer replays as it was recorded: it now ends at tick " + simulation.tick() + ". "
                + (failure == null ? "Start it again." : failure.message() + " Restore the limits that it ran under.");
        Place scenario = Place.top(inputs.scenarioAt(simulation.tick()).id());
        return new InvalidDocuments(List.of(new Finding(Finding.Severity.ERROR, scenario, message)));
    }

    private Simulation from(@Nullable World snapshot, RunLimits limits, @Nullable TraceListener listener) {
        var simulation = new Simulation(inputs, limits, listener, snapshot);
        simulation.writeAllSensors();
        return simulation;
    }
}
