package dev.thicket.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.thicket.server.Api;
import dev.thicket.server.PackagedServer;
import dev.thicket.server.Practice;
import dev.thicket.server.Reply;
import dev.thicket.server.TestDatabase;
import dev.thicket.server.batch.BatchClient;
import dev.thicket.server.simulation.RunClient;
import dev.thicket.server.simulation.StreamClient;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** PostgreSQL goes away in the midst of saves, a run and a batch, and comes back. Nobody restarts the server. */
@EnabledIfEnvironmentVariable(named = TestDatabase.VARIABLE, matches = ".+")
class DatabaseAwayIT {
    private static final int OUTAGES = Integer.getInteger("thicket.outages", 1);
    private static final String DUELS = "{'scenario': 'duel', 'runs': 200}";

    private final AtomicInteger saves = new AtomicInteger();
    private final AtomicBoolean saving = new AtomicBoolean(true);

    @Test
    void requestsAreRefusedMeanwhileAndEverythingCatchesUp(@TempDir Path folder) throws Exception {
        try (var relay = new Relay(TestDatabase.fresh().url());
                var server = new PackagedServer(
                        folder,
                        new TestDatabase(relay.url())
                                .flags("--thicket.batches.threads=1", "--thicket.batches.heartbeat=2s"))) {
            Api api = server.api();
            Practice.install(api);
            api.post("/projects", "{\"name\": \"notes\"}").expect(201);
            CompletableFuture<Void> designer =
                    CompletableFuture.runAsync(() -> saveAllAlong(api), task -> new Thread(task).start());
            RunClient run = RunClient.start(api, Practice.PATH, "{'scenario': 'duel', 'seed': 1, 'paused': true}");
            BatchClient batch = BatchClient.start(api, Practice.PATH, DUELS).count(1);

            for (int outage = 0; outage < OUTAGES; outage++) {
                awaitAnotherSave(designer);
                StreamClient viewer = StreamClient.watch(run, "");
                viewer.awaitLatest("simulation", Objects::nonNull);
                int tick = run.tick();
                relay.cut();

                assertAway(api);
                run.post("/commands", "{'type': 'step', 'ticks': 100}").expect(200);
                viewer.awaitLatest("frame", frame -> frame.required("tick").asInt() == tick + 100);

                relay.mend();
                await().atMost(RunClient.PATIENCE).until(() -> health(api).status() == 200);
                awaitAnotherSave(designer);
                await().atMost(RunClient.PATIENCE)
                        .during(Duration.ofSeconds(1))
                        .until(() -> run.get("").status() == 200);
                viewer.drop();
            }
            saving.set(false);
            designer.join();

            assertThat(api.get("/projects/notes/forests").each("revision")).containsExactly(saves.toString());
            RunClient undisturbed =
                    RunClient.start(api, Practice.PATH, "{'scenario': 'duel', 'seed': 1, 'speed': 'max'}");
            assertThat(run.finish().events())
                    .isNotEmpty()
                    .isEqualTo(undisturbed.reach("finished").events());
            assertThat(batch.finish().results())
                    .isEqualTo(BatchClient.start(api, Practice.PATH, DUELS)
                            .finish()
                            .results());
        }
    }

    private static void assertAway(Api api) {
        for (Reply refused : List.of(
                api.get("/projects"),
                api.put(Practice.PATH + "/forests/new", "{}"),
                api.post(Practice.PATH + "/simulations", "{\"scenario\": \"duel\"}"),
                api.get("/backup"))) {
            assertThat(refused.problem(503)).contains("database");
            assertThat(refused.header("Retry-After")).isNotNull();
        }
        assertThat(health(api).expect(503).json().required("status").asString()).isEqualTo("DOWN");
    }

    private static Reply health(Api api) {
        return api.get(api.url("/actuator/health"));
    }

    /** A save that got a 503 may have been committed, but saving the same bytes again makes no new revision. */
    private void saveAllAlong(Api api) {
        while (saving.get()) {
            String document = "{\"note\": \"" + saves + "\"}";
            Reply saved = await().atMost(Duration.ofMinutes(5))
                    .pollInterval(Duration.ofMillis(10))
                    .until(() -> api.put("/projects/notes/forests/note", document), reply -> reply.status() != 503);
            assertThat(saved.status()).as(saved::text).isEqualTo(saves.get() == 0 ? 201 : 200);
            saves.incrementAndGet();
        }
    }

    private void awaitAnotherSave(CompletableFuture<Void> designer) {
        int before = saves.get();
        await().atMost(RunClient.PATIENCE).until(() -> saves.get() > before + 1 || designer.isDone());
        designer.getNow(null);
    }
}
