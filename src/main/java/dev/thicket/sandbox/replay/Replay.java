package dev.thicket.sandbox.replay;

import dev.thicket.engine.trace.TraceListener;
import dev.thicket.sandbox.RunInputs;
import dev.thicket.sandbox.RunLimits;
import dev.thicket.sandbox.Simulation;
import dev.thicket.sandbox.Tracer;
import dev.thicket.sandbox.frame.Frame;
import dev.thicket.world.World;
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
        simulation.step();
        return Frame.of(simulation, tracer, detailed);
    }

    /** A disposable copy of the world after a tick. */
    public World worldAfter(int tick) {
        return playThrough(tick).world();
    }

    /** A simulation whose next tick is the one after the given one; -1 is the start. */
    public Simulation resumeAfter(int tick, RunLimits limits, @Nullable TraceListener listener) {
        return from(tick < 0 ? null : worldAfter(tick), limits, listener);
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
            simulation.step();
            offer(simulation);
        }
        return simulation;
    }

    private Simulation from(@Nullable World snapshot, RunLimits limits, @Nullable TraceListener listener) {
        var simulation = new Simulation(inputs, limits, listener, snapshot);
        simulation.writeAllSensors();
        return simulation;
    }
}
