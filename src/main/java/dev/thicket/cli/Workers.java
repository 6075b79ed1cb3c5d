package dev.thicket.cli;

import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.RunLimits;
import dev.thicket.sandbox.batch.Played;
import dev.thicket.sandbox.batch.Runs;
import dev.thicket.sandbox.batch.Tally;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** Plays consecutive seeds on several threads, holding only a few chunks at a time. */
final class Workers {
    private static final int MOST_RUNS = 1_000_000;
    private static final int MOST_THREADS = 1024;
    private static final int LARGEST_CHUNK = 50;
    private static final int CHUNKS_A_THREAD = 4;

    @Option(names = "--first-seed", paramLabel = "N", description = "The first seed; 0 unless given.")
    long firstSeed;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many threads to play on; one for each core unless given.")
    int threads = Runtime.getRuntime().availableProcessors();

    void check(int runs) {
        Misuse.unlessBetween("--runs", runs, 1, MOST_RUNS);
        Misuse.unlessBetween("--first-seed", firstSeed, 0, Subcommand.LARGEST_SEED - runs + 1);
        Misuse.unlessBetween("--threads", threads, 1, MOST_THREADS);
    }

    /** Each chunk is played in every variant, and handed over in order of seed. Returns each variant's tally. */
    List<Tally> play(List<CompiledScenario> variants, int runs, Consumer<List<Played>> eachChunk) {
        List<Tally> tallies = new ArrayList<>(
                chunk(variants, firstSeed, 0).stream().map(Played::tally).toList());

        Deque<CompletableFuture<List<Played>>> playing = new ArrayDeque<>();
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            int queued = 0;
            while (queued < runs || !playing.isEmpty()) {
                while (queued < runs && playing.size() < threads * CHUNKS_A_THREAD) {
                    long seed = firstSeed + queued;
                    // Chunks shrink towards the end, so that the threads finish together.
                    int count = Math.max(1, Math.min(LARGEST_CHUNK, (runs - queued) / (threads * 2)));
                    queued += count;
                    playing.add(CompletableFuture.supplyAsync(() -> chunk(variants, seed, count), pool));
                }
                List<Played> played = playing.remove().join();
                for (int variant = 0; variant < played.size(); variant++) {
                    tallies.set(
                            variant,
                            tallies.get(variant).plus(played.get(variant).tally()));
                }
                eachChunk.accept(played);
            }
        } finally {
            pool.shutdownNow();
        }
        return tallies;
    }

    private static List<Played> chunk(List<CompiledScenario> variants, long firstSeed, int count) {
        Thread thread = Thread.currentThread();
        return variants.stream()
                .map(scenario -> Runs.play(scenario, RunLimits.DEFAULT, firstSeed, count, thread::isInterrupted))
                .toList();
    }
}
