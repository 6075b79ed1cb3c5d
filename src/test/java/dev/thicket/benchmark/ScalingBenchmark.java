package dev.thicket.benchmark;

import static dev.thicket.server.simulation.RunClient.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.thicket.sandbox.Drill;
import dev.thicket.server.Api;
import dev.thicket.server.access.Team;
import dev.thicket.server.load.Shapes;
import dev.thicket.server.simulation.RunClient;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/**
 * What ten times the input costs, through the API: the processor time and the allocation of the server's request
 * threads, which other work on the machine hardly changes. Each figure is the lesser of two tries.
 */
final class ScalingBenchmark {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int TRIES = 2;
    private static final String ONLY = System.getProperty("only", "");

    private final Api api;
    private String project = "";
    private int projects;

    private ScalingBenchmark(Api api) {
        this.api = api;
    }

    static void run() throws IOException {
        try (var server = new BenchmarkServer()) {
            new ScalingBenchmark(server.api).measureAll();
        }
    }

    private void measureAll() {
        compare("save and check a tree of N nodes", 20_000, n -> checking("trees/t.xml", nodes(n)));
        compare("edit a tree of N nodes through its view", 10_000, n -> {
            save("trees/t.xml", nodes(n));
            return () -> save(
                    "trees/t.xml",
                    api.get(project + "/trees/t.xml", "Accept", "application/json")
                            .text()
                            .replace("\"n1\"", "\"first\""));
        });
        compare(
                "save and check a file of N trees",
                3_000,
                n -> checking(
                        "trees/t.xml",
                        "<root BTCPP_format='4'>"
                                + Shapes.joined(
                                        n,
                                        "",
                                        i -> "<BehaviorTree ID='T" + i + "'>" + Shapes.sequence(5) + "</BehaviorTree>")
                                + "</root>"));
        compare("save and check a forest of N sequences", 10_000, n -> checking("forests/f", Shapes.forest(n)));
        compare("save and check a blackboard of N keys", 20_000, n -> checking("blackboards/b", Shapes.keys(n)));
        compare(
                "save and check a brain of N states",
                5_000,
                n -> checking(
                        "brains/b",
                        json("{'initial': 's0', 'states': ["
                                + Shapes.joined(n, ",", i -> "{'id': 's" + i + "', 'forest': 'drill'}")
                                + "], 'transitions': ["
                                + Shapes.joined(
                                        n,
                                        ",",
                                        i -> "{'from': 's%d', 'to': 's%d', 'on': 'e'}".formatted(i, (i + 1) % n))
                                + "]}")));
        compare(
                "save and check a scenario that lists N agents",
                5_000,
                n -> checking(
                        "scenarios/s",
                        json("{'arena': 'field', 'agents': ["
                                + Shapes.joined(
                                        n,
                                        ",",
                                        i ->
                                                "{'name': 'a%d', 'body': 'post', 'position': [%d, %d], 'forest': 'drill', 'blackboard': 'mind'}"
                                                        .formatted(i, 5 + i % 70 * 5, 5 + i / 70 * 5))
                                + "]}")));
        compare("import, check and export N files, ten of them blackboards", 2_000, n -> importing(n, 10));
        compare("import, check and export N files, a quarter of them blackboards", 2_000, n -> importing(n, n / 4));
        compare(
                "dry-run a tree for N ticks",
                20_000,
                n -> () -> api.post("/dry-runs/tree", Team.json("xml", nodes(10), "ticks", n))
                        .expect(200));
        compare(
                "dry-run a forest for N ticks",
                20_000,
                n -> () -> api.post("/dry-runs/forest", "{\"ticks\": " + n + ", \"forest\": " + Shapes.forest(10) + "}")
                        .expect(200));
        compare("start N agents, step 10 ticks, read a frame", 5_000, n -> {
            save("scenarios/s", Shapes.crowd(n, "9s", "'forest': 'drill', 'blackboard': 'mind'"));
            return () -> {
                RunClient run = RunClient.start(api, project, "{'scenario': 's', 'seed': 1, 'paused': true}");
                IntStream.range(0, 10).forEach(tick -> run.command("{'type': 'step'}"));
                run.get("/frames/10").expect(200);
            };
        });
        compare("read the events of N simulated seconds", 500, n -> {
            save("scenarios/s", Drill.scenario(n + "s", "\"forest\": \"drill\""));
            RunClient run = RunClient.start(api, project, "{'scenario': 's', 'seed': 1, 'speed': 'max'}")
                    .reach("finished");
            return run::events;
        });
    }

    private static String nodes(int count) {
        return Shapes.tree("<Sequence>\n"
                + Shapes.joined(count - 1, "\n", n -> "<Script name='n" + n + "' code='x := " + n + "'/>")
                + "\n</Sequence>");
    }

    private Runnable importing(int files, int blackboards) {
        List<String> paths = List.of("trees/t%d.xml", "forests/f%d.json", "bodies/b%d.json", "blackboards/b%d.json");
        IntUnaryOperator kind = file -> file < blackboards ? 3 : file % 3;
        byte[] zip =
                Shapes.zip(files, i -> paths.get(kind.applyAsInt(i)).formatted(i), i -> switch (kind.applyAsInt(i)) {
                    case 0 -> nodes(10).replace("Main", "T" + i);
                    case 1 -> Shapes.forest(3);
                    case 2 -> Team.json("health", i);
                    default -> json("{'keys': {'k" + i + "': {'type': 'number'}}}");
                });
        return () -> {
            api.send("POST", project + "/imports", zip).expect(200);
            api.get(project + "/findings").expect(200);
            api.get(project + "/export").expect(200);
        };
    }

    private Runnable checking(String document, String text) {
        return () -> {
            save(document, text);
            List<String> errors = api.get(project + "/findings").items().stream()
                    .filter(finding -> finding.required("severity").asString().equals("error"))
                    .map(JsonNode::toString)
                    .limit(3)
                    .toList();
            assertThat(errors).isEmpty();
        };
    }

    private void save(String document, String text) {
        assertThat(api.put(project + "/" + document, text).status()).isIn(200, 201);
    }

    /** The large size goes first, and so warms the compiler for the small. */
    private void compare(String what, int size, IntFunction<Runnable> preparation) {
        if (!Pattern.compile(ONLY).matcher(what).find()) {
            return;
        }
        Cost large = least(size, preparation);
        Cost small = least(size / 10, preparation);
        System.out.printf(
                Locale.ROOT,
                "%s, N = %,d: %,.0f ms and %,.0f MiB, or %.1f and %.1f times a tenth of it%n",
                what,
                size,
                large.nanos / 1e6,
                large.bytes / 1048576.0,
                (double) large.nanos / small.nanos,
                (double) large.bytes / small.bytes);
    }

    private Cost least(int size, IntFunction<Runnable> preparation) {
        var least = new Cost(Long.MAX_VALUE, Long.MAX_VALUE);
        for (int attempt = 0; attempt < TRIES; attempt++) {
            String name = "scaling-" + ++projects;
            api.post("/projects", Team.json("name", name)).expect(201);
            project = RunClient.withDrill(api, "/projects/" + name);
            save("arenas/field", Shapes.field());
            Runnable work = preparation.apply(size);
            Cost before = Cost.soFar();
            work.run();
            Cost after = Cost.soFar();
            least = new Cost(
                    Math.min(least.nanos, after.nanos - before.nanos),
                    Math.min(least.bytes, after.bytes - before.bytes));
            api.delete(project).expect(204);
        }
        return least;
    }

    private record Cost(long nanos, long bytes) {
        static Cost soFar() {
            long[] ids = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> thread.getName().startsWith("request-"))
                    .mapToLong(Thread::getId)
                    .toArray();
            return new Cost(
                    Arrays.stream(THREADS.getThreadCpuTime(ids)).sum(),
                    Arrays.stream(THREADS.getThreadAllocatedBytes(ids)).sum());
        }
    }
}
