package dev.thicket.benchmark;

import com.google.errorprone.annotations.FormatMethod;
import dev.thicket.engine.document.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** Runs the named benchmarks, or all of them, and prints the figures of docs/performance.md. */
public final class Benchmarks {
    private interface Suite {
        void run() throws Exception;
    }

    private Benchmarks() {}

    public static void main(String[] names) throws Exception {
        Map<String, Suite> suites = new LinkedHashMap<>();
        suites.put("tree", Benchmarks::tree);
        suites.put("state", Benchmarks::state);
        suites.put("batch", Benchmarks::batch);
        suites.put("crowd", () -> CrowdBenchmark.main(new String[0]));
        suites.put("seek", () -> SeekBenchmark.main(new String[0]));
        suites.put("stream", () -> StreamBenchmark.main(new String[0]));
        for (String name : names.length == 0 ? suites.keySet() : List.of(names)) {
            Suite suite = suites.get(name);
            if (suite == null) {
                throw new IllegalArgumentException(
                        "There is no benchmark " + Names.quote(name) + "." + Names.suggestion(name, suites.keySet()));
            }
            System.out.println("== " + name);
            suite.run();
        }
    }

    private static void tree() throws RunnerException {
        Jmh jmh = new Jmh(TreeBenchmark.class);
        for (TreeBenchmark.Work work : TreeBenchmark.Work.values()) {
            Jmh.Time theirs = jmh.of("gdxAi", "work", work.name());
            Jmh.Time ours = jmh.of("thicket", "work", work.name());
            print(
                    "%s: %s against gdx-ai's %s, %.2f times as fast",
                    Names.of(work), ours, theirs, theirs.nanos() / ours.nanos());
        }
    }

    private static void state() {
        double theirs = StateSize.ofGdxAi();
        double ours = StateSize.ofThicket(true);
        print("%.0f bytes an agent against gdx-ai's %.0f, or %.1f%%", ours, theirs, 100 * ours / theirs);
    }

    private static void batch() throws RunnerException {
        Jmh jmh = new Jmh(BatchBenchmark.class);
        Jmh.Time alone = jmh.of("duel", "threads", "1");
        double seconds = alone.nanos() / 1e9;
        print(
                "One thread: %,.0f ticks and %.0f fights a second (%s)",
                BatchBenchmark.ticks() / seconds, BatchBenchmark.FIGHTS / seconds, alone);
        double gain = alone.nanos() / jmh.of("duel", "threads", "2").nanos();
        double possible = jmh.of("arithmetic", "threads", "1").nanos()
                / jmh.of("arithmetic", "threads", "2").nanos();
        print(
                "Two threads: %.2f times as fast, against %.2f for arithmetic, or %.0f%%",
                gain, possible, 100 * gain / possible);
    }

    @FormatMethod
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
