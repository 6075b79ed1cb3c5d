package dev.thicket.server.load;

import static dev.thicket.server.simulation.RunClient.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.thicket.server.Api;
import dev.thicket.server.PackagedServer;
import dev.thicket.server.Practice;
import dev.thicket.server.Reply;
import dev.thicket.server.TestDatabase;
import dev.thicket.server.access.Team;
import dev.thicket.server.simulation.RunClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Fifty editors, twenty watched runs and a batch on one server with logins. {@code -Dthicket.soak=SECONDS} makes it long. */
class SoakIT {
    private static final int SECONDS = Integer.getInteger("thicket.soak", 10);
    private static final boolean LONG = SECONDS >= 180;
    private static final int USERS = 5;
    private static final int EDITORS = 50;
    private static final int RUNS = 20;
    /** Short enough that the server's cache of ended runs, with their snapshots, fills within the first minute. */
    private static final Duration WATCHED_FOR = Duration.ofSeconds(15);

    private static final int WEIGHINGS = LONG ? 10 : 1;
    private static final Pattern HEAP = Pattern.compile("Total\\s+\\d+\\s+(\\d+)");

    private final Traffic traffic = new Traffic();
    private final CountDownLatch underWay = new CountDownLatch(EDITORS + RUNS);
    private final AtomicLong eventsWatched = new AtomicLong();
    private final AtomicLong runsWatched = new AtomicLong();
    private volatile boolean over;

    @Test
    void aBusyServerFailsNobodyLosesNothingAndStaysTheSameSize(@TempDir Path folder) throws Exception {
        try (var server = new PackagedServer(
                folder, TestDatabase.fresh().flags("--thicket.auth=required", "--thicket.batches.threads=1"))) {
            Team team = Team.setUp(server);
            Api admin = team.admin();
            List<Api> users = IntStream.range(0, USERS)
                    .mapToObj(user -> withProject(team, user))
                    .toList();
            String batch = "/batches/"
                    + users.get(0)
                            .post(projectOf(0) + "/batches", json("{'scenario': 'duel', 'runs': 1000000}"))
                            .expect(201)
                            .json()
                            .required("id")
                            .asString();
            List<Editor> editors = IntStream.range(0, EDITORS)
                    .mapToObj(n -> new Editor(users.get(n % USERS), traffic, projectOf(n % USERS), n))
                    .toList();
            List<CompletableFuture<?>> clients = new ArrayList<>();
            editors.forEach(editor -> clients.add(AtOnce.begin(() -> keepEditing(editor))));
            IntStream.range(0, RUNS)
                    .forEach(n -> clients.add(
                            AtOnce.begin(() -> keepWatching(users.get(n % USERS), projectOf(n % USERS), n))));

            List<Long> heap = new ArrayList<>();
            try {
                await().atMost(Duration.ofMinutes(5))
                        .until(() ->
                                underWay.getCount() == 0 || clients.stream().anyMatch(CompletableFuture::isDone));
                while (heap.size() < WEIGHINGS) {
                    Thread.sleep(1_000L * SECONDS / WEIGHINGS);
                    heap.add(weigh(server, heap));
                }
            } finally {
                over = true;
            }
            clients.forEach(CompletableFuture::join);

            editors.forEach(Editor::checkThatNothingIsLost);
            editors.stream()
                    .collect(Collectors.groupingBy(Editor::project, Collectors.summingInt(Editor::added)))
                    .forEach((project, added) -> assertThat(admin.get(project + Editor.COUNT)
                                    .json()
                                    .required("health")
                                    .asInt())
                            .isEqualTo(1 + added));
            JsonNode played = await().atMost(RunClient.PATIENCE)
                    .until(
                            () -> admin.get(batch).expect(200).json(),
                            now -> now.required("done").asInt() > 0);
            assertThat(played.required("status").asString()).isEqualTo("running");
            assertThat(played.required("failed").asInt()).isZero();
            System.out.printf(
                    "Soak of %d s: %s; %d saves; %d runs with %d events watched; %d seeds; heap in MiB %s%n",
                    SECONDS,
                    traffic,
                    editors.stream()
                            .mapToInt(each -> each.saves() + each.added())
                            .sum(),
                    runsWatched.get(),
                    eventsWatched.get(),
                    played.required("done").asInt(),
                    heap);

            assertThat(server.output()).doesNotContain("OutOfMemoryError");
            assertThat(heap).allMatch(mebibytes -> mebibytes < 256);
            if (LONG) {
                // The first half fills the caches.
                assertThat(heap.get(WEIGHINGS - 1) - heap.get(WEIGHINGS / 2 - 1))
                        .isLessThan(8);
            }
        }
    }

    private static String projectOf(int user) {
        return "/projects/game-" + user;
    }

    private static Api withProject(Team team, int number) {
        Api user = team.add("editor-" + number).tool();
        user.post("/projects", Team.json("name", "game-" + number)).expect(201);
        Practice.importInto(user, projectOf(number));
        user.put(projectOf(number) + Editor.COUNT, Team.json("health", 1)).expect(201);
        return user;
    }

    private Editor keepEditing(Editor editor) {
        editor.edit();
        underWay.countDown();
        while (!over) {
            Traffic.pause(1_000);
            editor.edit();
        }
        return editor;
    }

    /** Plays duels in real time, one after another, and looks back at each when it has ended. */
    private int keepWatching(Api api, String project, int firstSeed) {
        int seed = firstSeed;
        do {
            String request = Team.json("scenario", "duel", "seed", seed);
            String run = "/simulations/"
                    + traffic.send(() -> api.post(project + "/simulations", request))
                            .expect(201)
                            .json()
                            .required("id")
                            .asString();
            var spectator = new Spectator();
            api.newWebSocket()
                    .buildAsync(api.webSocket(run + "/stream?agents=boss"), spectator)
                    .join();
            if (seed == firstSeed) {
                underWay.countDown();
            }
            long began = System.nanoTime();
            while (!over && !spectator.closed.isDone() && System.nanoTime() - began < WATCHED_FOR.toNanos()) {
                Traffic.pause(200);
            }
            Reply cancelled = traffic.send(() -> api.post(run + "/commands", Team.json("type", "cancel")));
            assertThat(spectator.closed.orTimeout(2, TimeUnit.MINUTES).join()).isEqualTo(1000);
            JsonNode ended = traffic.send(() -> api.get(run)).expect(200).json();
            // The duel may have ended first, and the answer must say which it was.
            cancelled.expect(ended.required("status").asString().equals("finished") ? 409 : 200);
            assertThat(spectator.lastSeq()).isEqualTo(ended.required("lastSeq").asLong());
            traffic.send(() -> api.get(run + "/frames/" + ended.required("tick").asInt() / 2))
                    .expect(200);
            eventsWatched.addAndGet(spectator.lastSeq());
            runsWatched.incrementAndGet();
            seed += RUNS;
        } while (!over);
        return seed;
    }

    /** The JVM skips the collection while any thread is compressing, so a rise counts only if it is there every time. */
    private static long weigh(PackagedServer server, List<Long> earlier) throws IOException, InterruptedException {
        long expected = earlier.isEmpty() ? 100 : earlier.get(earlier.size() - 1) + 4;
        long least = Long.MAX_VALUE;
        for (int attempt = 0; attempt < (least < 200 ? 3 : 30) && least > expected; attempt++) {
            least = Math.min(least, liveMebibytes(server, earlier.size()));
        }
        return least;
    }

    /** After a full collection. What it was made of is left in {@code target/}, for finding out why it has grown. */
    private static long liveMebibytes(PackagedServer server, int number) throws IOException, InterruptedException {
        Path histogram = Path.of("target", "soak-heap-" + number + ".txt");
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        new ProcessBuilder(
                        jcmd,
                        "-J-Dsun.tools.attach.attachTimeout=120000",
                        Long.toString(server.pid()),
                        "GC.class_histogram")
                .redirectErrorStream(true)
                .redirectOutput(histogram.toFile())
                .start()
                .waitFor();
        Matcher total = HEAP.matcher(Files.readString(histogram));
        assertThat(total.find()).as("a total in %s", histogram).isTrue();
        return Long.parseLong(total.group(1)) >> 20;
    }
}
