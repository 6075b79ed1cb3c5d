package dev.thicket.benchmark;

import dev.thicket.cli.Cli;
import dev.thicket.engine.state.SplitMix;
import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.Project;
import dev.thicket.sandbox.RunLimits;
import dev.thicket.sandbox.batch.Runs;
import dev.thicket.world.TestProject;
import java.io.OutputStream;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** A batch of the shipped duel as the command line plays it, from reading the folder to the report, beside plain arithmetic. */
@State(Scope.Benchmark)
public class BatchBenchmark {
    static final int FIGHTS = 400;
    private static final int STEPS = 100_000_000;

    @Param({"1", "2"})
    public int threads;

    /** How many ticks those fights last in all. */
    static long ticks() {
        CompiledScenario duel = Project.open(TestProject.SAMPLES.sources()).scenario("duel");
        return Runs.play(duel, RunLimits.DEFAULT, 0, FIGHTS, () -> false)
                .tally()
                .ticks();
    }

    @Benchmark
    public void duel() {
        String[] command = {"batch", "samples", "duel", "--runs=" + FIGHTS, "--threads=" + threads};
        if (Cli.run(OutputStream.nullOutputStream(), System.err, command) != 0) {
            throw new IllegalStateException("The batch failed");
        }
    }

    /** What the machine itself gains from a second thread: independent sums, with no memory to share. */
    @Benchmark
    public double arithmetic() {
        return IntStream.range(0, threads)
                .parallel()
                .mapToDouble(part -> sum(part, STEPS / threads))
                .sum();
    }

    private static double sum(long seed, int steps) {
        long state = seed;
        double sum = 0;
        for (int step = 0; step < steps; step++) {
            state = SplitMix.next(state);
            sum += SplitMix.toDouble(state);
        }
        return sum;
    }
}
