package dev.thicket.benchmark;

import dev.thicket.server.simulation.RunClient;
import java.io.IOException;
import java.util.Random;

/** How long the debugger waits for a frame, with every decision, at random ticks of a ten-minute duel. */
public final class SeekBenchmark {
    private static final int SEEKS = 1000;

    private SeekBenchmark() {}

    public static void main(String[] args) throws IOException {
        try (var server = new BenchmarkServer()) {
            RunClient run = RunClient.start(
                            server.api,
                            BenchmarkServer.SAMPLES,
                            "{'scenario': '%s', 'seed': 1, 'speed': 'max'}".formatted(BenchmarkServer.LONG_DUEL))
                    .reach("finished");
            double[] waits = new Random(1)
                    .ints(SEEKS, 0, run.tick() + 1)
                    .mapToDouble(tick -> {
                        long asked = System.nanoTime();
                        run.get("/frames/" + tick).expect(200);
                        return (System.nanoTime() - asked) / 1e6;
                    })
                    .toArray();
            System.out.printf("%d seeks in %d ticks: %s%n", SEEKS, run.tick() + 1, BenchmarkServer.summary(waits));
        }
    }
}
