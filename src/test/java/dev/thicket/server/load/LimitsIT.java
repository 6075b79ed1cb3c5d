package dev.thicket.server.load;

import static dev.thicket.server.load.Shapes.LEAF;
import static dev.thicket.server.load.Shapes.tree;
import static dev.thicket.server.simulation.RunClient.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.thicket.sandbox.Throng;
import dev.thicket.server.Api;
import dev.thicket.server.PackagedServer;
import dev.thicket.server.Reply;
import dev.thicket.server.access.Team;
import dev.thicket.server.batch.BatchClient;
import dev.thicket.server.simulation.RunClient;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each limit at its default, from just below and just above, on the jar with 512 MiB of heap. */
class LimitsIT {
    private static final int MIB = 1 << 20;
    private static final String SLOW = "thicket.slow";
    private static final String SWEPT = "Swept what was deleted";
    private static final String OUT_OF_MEMORY = "OutOfMemoryError";
    private static final String PROJECT = "/projects/limits";
    private static final String DRILLING = "'blackboard': 'mind', 'forest': 'drill'";

    @TempDir
    static Path folder;

    private static PackagedServer server;
    private static Api api;

    @BeforeAll
    static void startServer() throws IOException {
        // Only the slow cases leave a dry run's time as it is, so that no other verdict depends on the machine.
        String patient = "--thicket.load.patience=100s";
        String sweeps = "--logging.level.dev.thicket.server.database=debug";
        server = Boolean.getBoolean(SLOW)
                ? new PackagedServer(folder, patient, sweeps)
                : new PackagedServer(folder, patient, sweeps, "--thicket.limits.dry-run.time=100s");
        api = server.api();
    }

    @AfterAll
    static void stopServer() {
        server.close();
    }

    @BeforeEach
    void createProject() {
        api.post("/projects", json("{'name': 'limits'}")).expect(201);
        RunClient.withDrill(api, PROJECT);
        save("arenas/field", Shapes.field());
    }

    @AfterEach
    void theHeapHeld() {
        int before = printed(SWEPT).size();
        Reply deleted = api.delete(PROJECT);
        await().atMost(Duration.ofMinutes(5))
                .until(() -> printed(SWEPT).size() > before
                        || !printed(OUT_OF_MEMORY).isEmpty());
        assertThat(printed(OUT_OF_MEMORY)).isEmpty();
        deleted.expect(204);
    }

    @Test
    void aBodyOf16MiB() {
        String text = "{\"note\": \"" + Shapes.joined(2_000_000, "x", Integer::toString) + "\"}";
        byte[] largest = (text + " ".repeat(16 * MIB - text.length())).getBytes(UTF_8);
        api.send("PUT", PROJECT + "/bodies/large", largest).expect(201);
        assertThat(Arrays.mismatch(api.get(PROJECT + "/bodies/large").bytes(), largest))
                .isEqualTo(-1);
        assertThat(api.put(PROJECT + "/bodies/large", Shapes.padded(16 * MIB + 1))
                        .problem(413))
                .contains("16 MiB", "thicket.limits.request-body");
    }

    @Test
    void aZipOf64MiB() {
        assertThat(importing(bodies(8, 8 * MIB, 1)).problem(413)).contains("64 MiB", "thicket.limits.zip-unpacked");
        assertThat(importing(bodies(8, 8 * MIB, 0)).expect(200).json().required("imported"))
                .hasSize(8);
        // The database must not keep the first in memory while it takes the second.
        importing(bodies(4, 16 * MIB, 0)).expect(200);
    }

    @Test
    void aZipOf5000Files() {
        IntFunction<byte[]> notes = files -> Shapes.zip(files, n -> n == 0 ? "bodies/b.json" : "notes/" + n, n -> "{}");
        assertThat(importing(notes.apply(5_001)).problem(413)).contains("5,000", "thicket.limits.zip-files");
        assertThat(importing(notes.apply(5_000)).expect(200).json().required("passedOver"))
                .hasSize(4_999);
    }

    @Test
    void nestingOf256InATreeOrAnExpression() {
        IntFunction<String> deep =
                depth -> tree("<Inverter>".repeat(depth - 1) + LEAF + "</Inverter>".repeat(depth - 1));
        assertThat(errorOf(deep.apply(256))).isEmpty();
        assertThat(errorOf(deep.apply(257))).contains("limit of 256");
        IntFunction<String> bracketed =
                depth -> tree("<Script code='x := " + "(".repeat(depth) + "1" + ")".repeat(depth) + "'/>");
        assertThat(errorOf(bracketed.apply(254))).isEmpty();
        assertThat(errorOf(bracketed.apply(257))).contains("limit of 256");
    }

    @Test
    void nestingOf1000InJson() {
        save("bodies/deep", "[".repeat(1_000) + "]".repeat(1_000));
        assertThat(api.put(PROJECT + "/bodies/deep", "[".repeat(1_001) + "]".repeat(1_001))
                        .problem(422))
                .contains("limit of 1000");
    }

    @Test
    void aTreeOf100000Nodes() {
        assertThat(errorOf(tree(Shapes.sequence(100_000)))).isEmpty();
        assertThat(errorOf(tree(Shapes.sequence(100_001)))).contains("100,000 nodes");
        assertThat(errorOf(Shapes.expanding(99))).isEmpty();
        assertThat(errorOf(Shapes.expanding(100))).contains("100,000 nodes");
    }

    @Test
    void aTextOf64KiB() {
        RunClient run = start("drill", "'paused': true");
        IntFunction<String> setting =
                bytes -> "{'type': 'set', 'agent': 'left', 'values': {'mood': '" + "x".repeat(bytes) + "'}}";
        run.command(setting.apply(65_536));
        assertThat(run.step(1).agentAt(1, "left").at("/blackboard/mood").asString())
                .hasSize(65_536);
        assertThat(run.post("/commands", setting.apply(65_537)).problem(422)).contains("65536 bytes");
    }

    @Test
    void anAgentsTickOf1000PassesAndAMillionVisits() {
        IntFunction<String> repeating = cycles -> tree("<Repeat num_cycles='" + cycles + "'>" + LEAF + "</Repeat>");
        assertThat(errorOf(repeating.apply(999))).isEmpty();
        assertThat(errorOf(repeating.apply(1_001))).contains("1000 passes");
        assertThat(errorOf(Shapes.busy(499))).isEmpty();
        assertThat(errorOf(Shapes.busy(501))).contains("1000000");
    }

    @Test
    void aWorldsTickOfTenMillionVisits() {
        save("trees/busy.xml", Shapes.busy(499));
        play(Shapes.crowd(10, "1f", "'tree': 'busy.xml'")).reach("finished");
        assertThat(failureOf(play(Shapes.crowd(11, "1f", "'tree': 'busy.xml'"))))
                .contains("10000000 node visits");
    }

    @Test
    void aRunOf5000Agents() {
        RunClient run = play(Shapes.crowd(5_000, "5f", DRILLING)).reach("finished");
        assertThat(run.get("/frames/3").expect(200).json().required("agents")).hasSize(5_000);
        assertThat(refusalOf(Shapes.crowd(5_001, "5f", DRILLING))).contains("the limit is 5000");
    }

    @Test
    void aRunOfOneHour() {
        IntFunction<String> lasting = seconds ->
                Shapes.crowd(1, seconds + "s", "'blackboard': 'mind'").replaceFirst("\\{", "{\"tickRate\": 2,");
        play(lasting.apply(3_600)).reach("finished");
        assertThat(failureOf(play(lasting.apply(3_601)))).contains("3600 simulated seconds");
    }

    @Test
    void aStateOf32MiB() {
        play(wordy(480, "2f")).reach("finished");
        assertThat(refusalOf(wordy(520, "2f"))).contains("32 MiB", "thicket.runs.state");

        save(
                "trees/grow.xml",
                tree(
                        "<Sequence><Script code='mood := &apos;x&apos;'/><Repeat num_cycles='15'><Sequence>"
                                + "<Script code='mood += mood'/><Sleep msec='1'/></Sequence></Repeat><Sleep msec='9000'/></Sequence>"));
        String growing = "'blackboard': 'mind', 'tree': 'grow.xml'";
        play(Shapes.crowd(900, "70f", growing)).reach("finished");
        assertThat(failureOf(play(Shapes.crowd(1_000, "70f", growing)))).contains("33554432 bytes");
    }

    @Test
    void aTickThatMakes32MiBOfTextOrEvents() {
        // Doubling to 64 KiB makes 128 KiB on the way.
        save("trees/talk.xml", tree("<Script code='mood := &apos;x&apos;" + "; mood += mood".repeat(16) + "'/>"));
        String talking = "'blackboard': 'mind', 'tree': 'talk.xml'";
        play(Shapes.crowd(256, "2f", talking)).reach("finished");
        assertThat(failureOf(play(Shapes.crowd(5_000, "2f", talking)))).contains("32 MiB of text and events");

        IntFunction<String> sending = thousands -> tree("<Repeat num_cycles='" + thousands + "'><Sequence>"
                + "<SendEvent event='e'/>".repeat(1_000) + "</Sequence></Repeat>");
        assertThat(errorOf(sending.apply(335))).isEmpty();
        assertThat(errorOf(sending.apply(336))).contains("32 MiB of text and events");
    }

    @Test
    void snapshotsOf128MiB() {
        var meters = new Meters(api);
        String snapshots = "thicket_runs_snapshots_bytes";
        meters.reach(snapshots, 0);
        save("scenarios/wordy", wordy(480, "60s"));
        RunClient run = start("wordy", "'paused': true").step(4 * 64);
        double four = meters.read(snapshots);
        assertThat(four).isBetween(115.0 * MIB, 128.0 * MIB);
        run.step(64);
        assertThat(meters.read(snapshots)).isEqualTo(four / 2);
        assertThat(run.get("/frames/70?agents=")
                        .expect(200)
                        .json()
                        .required("tick")
                        .asInt())
                .isEqualTo(70);
    }

    @Test
    void aDryRunOf100000TicksAnd16MiB() {
        assertThat(dryRun(tree(LEAF), 100_000, "").expect(200).json().required("ticks"))
                .hasSize(100_000);
        assertThat(dryRun(tree(LEAF), 100_001, "").problem(422))
                .contains("100000 ticks", "thicket.limits.dry-run.ticks");
        String text = "x".repeat(60_000);
        assertThat(dryRun(tree(LEAF), 279, text).expect(200).bytes().length).isBetween(16 * MIB - 60_000, 16 * MIB);
        assertThat(dryRun(tree(LEAF), 280, text).problem(422)).contains("thicket.limits.dry-run.answer");
    }

    @Test
    void sixtyFourLiveRuns() {
        IntStream.range(0, 64).forEach(unused -> start("drill", "'paused': true"));
        Reply refusal = api.post(PROJECT + "/simulations", json("{'scenario': 'drill'}"));
        assertThat(refusal.problem(429)).contains("64 live runs", "thicket.runs.live");
        assertThat(refusal.header("Retry-After")).isEqualTo("5");
    }

    @Test
    void aBatchOfAMillionRuns() {
        Reply started = api.post(PROJECT + "/batches", json("{'scenario': 'drill', 'runs': 1000000}"));
        api.delete(started.expect(201).header("Location").replace("/api/v1", ""))
                .expect(204);
        assertThat(api.post(PROJECT + "/batches", json("{'scenario': 'drill', 'runs': 1000001}"))
                        .problem(422))
                .contains("1,000,000", "thicket.batches.runs");
    }

    @Test
    void limitsThatMultiplyAreRefusedBeforeTheyFillTheHeap() {
        save("trees/large.xml", Shapes.expanding(99));
        assertThat(refusalOf(Shapes.crowd(5_000, "1s", "'tree': 'large.xml'"))).contains("thicket.runs.state");

        IntStream.range(0, 20).forEach(n -> save("blackboards/b" + n, "{}"));
        String each = Shapes.joined(
                20,
                ",",
                n -> "{'name': 'a%d', 'body': 'post', 'position': [%d, 9], 'tree': 'large.xml', 'blackboard': 'b%1$d'}"
                        .formatted(n, 9 + 3 * n));
        assertThat(refusalOf(json("{'arena': 'field', 'agents': [" + each + "]}")))
                .contains("300,000 nodes in all");

        String wideAndDeep = "[".repeat(900) + "0,".repeat(100_000) + "0" + "]".repeat(900);
        assertThat(api.post(
                                PROJECT + "/changes",
                                json("{'changes': [{'op': 'put', 'document': 'bodies/b', 'content': " + wideAndDeep
                                        + "}]}"))
                        .problem(413))
                .contains("bodies/b would be larger");

        save("forests/wrong", json("{'sequences': [" + "0,".repeat(200_000) + "0]}"));
        assertThat(api.get(PROJECT + "/findings?limit=10000").each("message"))
                .hasSizeLessThan(1_100)
                .anyMatch(message -> message.contains("more errors than can be listed"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1_000, 5_000})
    void alliesThatAllCallToEachOtherFailAlone(int allies) {
        failsLiveAndInABatch(new Throng(allies).doing("'send': {'message': 'hi'}"), "32 MiB of text and events");
    }

    @Test
    void bodiesThatAllSeeEachOtherFailAlone() {
        failsLiveAndInABatch(new Throng(5_000).seeing(8), "50,000,000 checks");
    }

    @Test
    void aGroupWithAHugeNameIsRefused() {
        var group = new Throng(5_000);
        group.name = "n".repeat(200_000);
        group.documents().forEach(LimitsIT::save);

        assertThat(api.get(PROJECT + "/findings").each("message")).anyMatch(each -> each.contains("the limit is 256"));
        assertThat(api.post(PROJECT + "/simulations", json("{'scenario': 'throng'}"))
                        .problem(422))
                .contains("the limit is 256");
        assertThat(api.post(PROJECT + "/batches", json("{'scenario': 'throng', 'runs': 2}"))
                        .problem(422))
                .contains("the limit is 256");
    }

    @Test
    void bodiesOfTinyValuesAreRefusedSeveralAtOnce() {
        String values = "[" + "0,".repeat(8 * MIB - 2) + "0]";
        String elements = tree("<a/>".repeat(4 * MIB - 30));
        List<Reply> replies = AtOnce.all(List.of(
                () -> api.put(PROJECT + "/bodies/a", values),
                () -> api.put(PROJECT + "/trees/a.xml", elements),
                () -> api.post("/dry-runs/forest", values),
                () -> api.post(PROJECT + "/changes", values),
                () -> api.post("/conversions/tree", Team.json("xml", elements.substring(100)))));
        assertThat(replies).allSatisfy(reply -> assertThat(reply.problem(413)).contains("thicket.load.memory"));
    }

    @Test
    @EnabledIfSystemProperty(named = SLOW, matches = "true")
    void theHeaviestThatIsAllowedIsServedSeveralAtOnce() {
        String values = "[" + "0,".repeat(1_499_000) + "0]";
        String members = "{" + Shapes.joined(800_000, ",", n -> "\"k" + n + "\":0") + "}";
        String objects = "[" + "{},".repeat(720_000) + "{}]";
        String elements = tree("<Sequence>" + "<a b='1'/>".repeat(249_000) + "</Sequence>");
        String nodes = tree(
                "<Sequence>" + Shapes.joined(99_999, "\n", n -> "<Script name='n" + n + "' code='x := " + n + "'/>")
                        + "</Sequence>");
        byte[] files = bodies(5_000, 64 * MIB / 5_000, 0);
        save("scenarios/crowd", Shapes.crowd(5_000, "130f", DRILLING));
        List<Supplier<Reply>> clients = new ArrayList<>(List.of(
                () -> checkedAlone("values", "bodies/a", values),
                () -> checkedAlone("members", "bodies/a", members),
                () -> checkedAlone("objects", "bodies/a", objects),
                () -> checkedAlone("elements", "trees/a.xml", elements),
                () -> checkedAlone("nodes", "trees/a.xml", nodes),
                () -> checkedAlone("forest", "forests/a", Shapes.forest(100_000)),
                () -> checkedAlone("spaces", "bodies/a", Shapes.padded(16 * MIB)),
                () -> inOwnProject("files", project -> {
                    api.send("POST", project + "/imports", files).expect(200);
                    api.get(project + "/export").expect(200);
                    return api.get(project + "/findings");
                })));
        for (int copy = 0; copy < 2; copy++) {
            clients.add(() -> dryRun(nodes, 1, ""));
            clients.add(() -> dryRun(tree(LEAF), 279, "x".repeat(60_000)));
            clients.add(() -> start("crowd", "'speed': 'max'").reach("finished").get("/frames/100"));
        }
        AtOnce.all(clients).forEach(reply -> reply.expect(200));
    }

    @Test
    @EnabledIfSystemProperty(named = SLOW, matches = "true")
    void aDryRunOfTenSeconds() {
        assertThat(dryRun(Shapes.busy(499), 100_000, "").problem(422))
                .contains("10000 ms", "thicket.limits.dry-run.time");
    }

    @Test
    @EnabledIfSystemProperty(named = SLOW, matches = "true")
    void aRecordingOf256MiB() {
        var random = new Random(1);
        String actions = Shapes.joined(400, ",", n -> {
            byte[] noise = new byte[6_000];
            random.nextBytes(noise);
            return "'a%d': {'duration': '1f', 'send': {'message': '%s'}}"
                    .formatted(n, Base64.getEncoder().encodeToString(noise));
        });
        String sequences = Shapes.joined(400, ",", n -> "{'id': 's%d', 'steps': ['a%1$d']}".formatted(n));
        save("forests/noise", json("{'actions': {" + actions + "}, 'sequences': [" + sequences + "]}"));
        RunClient outgrown = play(Shapes.crowd(10, "3000s", "'forest': 'noise'"));
        await().atMost(Duration.ofMinutes(10)).until(() -> outgrown.describe().hasNonNull("failure"));
        assertThat(failureOf(outgrown)).contains("256 MiB", "thicket.runs.recording");
        // The limit is checked against the last commit, so the run was below it a little earlier.
        RunClient within = play(Shapes.crowd(10, outgrown.tick() * 9 / 10 + "f", "'forest': 'noise'"));
        await().atMost(Duration.ofMinutes(10)).until(() -> within.describe().hasNonNull("reason"));
        within.reach("finished").fork("{'tick': " + (within.tick() - 1) + "}").reach("finished");
    }

    @Test
    @EnabledIfSystemProperty(named = SLOW, matches = "true")
    void aProjectWhoseHistoryOutweighsTheHeapIsDeleted() {
        IntStream.range(0, 40).forEach(n -> save("bodies/b", Team.json("note", n + " ".repeat(15 * MIB))));
    }

    private static void failsLiveAndInABatch(Throng crowd, String limit) {
        crowd.documents().forEach(LimitsIT::save);
        BatchClient batch = BatchClient.start(api, PROJECT, "{'scenario': 'throng', 'runs': 2}");
        RunClient live = start("throng", "'speed': 'max'");

        assertThat(failureOf(live)).contains(limit);
        live.get("/frames/" + live.tick()).expect(200);
        assertThat(batch.finish().results().runs())
                .hasSize(2)
                .allMatch(run -> run.at("/failure/message").asString().contains(limit));
        start("drill", "'speed': 'max'").reach("finished");
    }

    private static List<String> printed(String text) {
        return server.output().lines().filter(line -> line.contains(text)).toList();
    }

    private static void save(String document, String text) {
        assertThat(api.put(PROJECT + "/" + document, text).status()).isIn(200, 201);
    }

    private static Reply checkedAlone(String name, String document, String text) {
        return inOwnProject(name, project -> {
            api.put(project + "/" + document, text).expect(201);
            api.get(project + "/" + document, "Accept", "application/json").expect(200);
            return api.get(project + "/findings");
        });
    }

    private static Reply inOwnProject(String name, Function<String, Reply> work) {
        api.post("/projects", Team.json("name", name)).expect(201);
        Reply reply = work.apply("/projects/" + name);
        api.delete("/projects/" + name).expect(204);
        return reply;
    }

    private static byte[] bodies(int files, int bytesEach, int bytesMore) {
        return Shapes.zip(
                files,
                n -> "bodies/b" + n + ".json",
                n -> "{\"note\": \"%05d\"}".formatted(n) + " ".repeat(bytesEach - 17 + (n == 0 ? bytesMore : 0)));
    }

    private static Reply importing(byte[] zip) {
        return api.send("POST", PROJECT + "/imports", zip, "Content-Type", "application/zip");
    }

    /** A crowd in which each agent starts with 65,000 bytes of text. */
    private static String wordy(int agents, String duration) {
        save(
                "blackboards/wordy",
                json("{'keys': {'speech': {'type': 'text', 'default': '" + "x".repeat(65_000) + "'}}}"));
        return Shapes.crowd(agents, duration, "'blackboard': 'wordy'");
    }

    private static Reply dryRun(String xml, int ticks, String text) {
        return api.post(
                "/dry-runs/tree",
                Team.json("xml", xml, "ticks", ticks, "blackboard", text.isEmpty() ? Map.of() : Map.of("text", text)));
    }

    /** Why one tick of a tree is refused or fails, or nothing. */
    private static String errorOf(String xml) {
        Reply reply = dryRun(xml, 1, "");
        return reply.status() == 200 ? reply.json().at("/error/detail").asString("") : reply.problem(422);
    }

    private static RunClient start(String scenario, String fields) {
        return RunClient.start(api, PROJECT, "{'scenario': '" + scenario + "', 'seed': 1, " + fields + "}");
    }

    private static RunClient play(String scenario) {
        save("scenarios/trial", scenario);
        return start("trial", "'speed': 'max'");
    }

    private static String refusalOf(String scenario) {
        save("scenarios/trial", scenario);
        return api.post(PROJECT + "/simulations", json("{'scenario': 'trial'}")).problem(422);
    }

    private static String failureOf(RunClient run) {
        return run.until(state -> state.hasNonNull("reason"))
                .describe()
                .at("/failure/message")
                .asString("");
    }
}
