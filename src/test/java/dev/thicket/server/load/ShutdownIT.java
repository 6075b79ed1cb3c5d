package dev.thicket.server.load;

import static dev.thicket.server.simulation.RunClient.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.thicket.server.Api;
import dev.thicket.server.PackagedServer;
import dev.thicket.server.TestDatabase;
import dev.thicket.server.simulation.RunClient;
import dev.thicket.server.simulation.StreamClient;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ShutdownIT {
    private static final String PROJECT = "/projects/drills";

    @Test
    void aStoppingServerFinishesRequestsTellsItsClientsAndLosesNothing(@TempDir Path folder) throws IOException {
        String[] flags = TestDatabase.fresh()
                .flags("--thicket.batches.threads=1", "--spring.lifecycle.timeout-per-shutdown-phase=80s");
        String runId;
        String batch;
        int counted;
        List<JsonNode> seen;
        try (var server = new PackagedServer(folder, flags)) {
            Api api = server.api();
            api.post("/projects", json("{'name': 'drills'}")).expect(201);
            RunClient.withDrill(api, PROJECT);
            RunClient run = RunClient.start(api, PROJECT, "{'scenario': 'long'}");
            runId = run.id();
            StreamClient viewer = StreamClient.watch(run, "");
            viewer.awaitLatest("frame", frame -> frame.required("tick").asInt() > 30);
            StreamClient game =
                    StreamClient.connect(api, PROJECT + "/link?scenario=drill").read();
            batch = "/batches/"
                    + api.post(PROJECT + "/batches", json("{'scenario': 'drill', 'runs': 1000000}"))
                            .expect(201)
                            .json()
                            .required("id")
                            .asString();
            counted = awaitMoreThan(0, api, batch);

            var meters = new Meters(api);
            meters.reach("thicket_clients", 2);
            meters.reach("thicket_requests_active", 0);
            try (var upload = new SlowClient(api, null, "PUT", PROJECT + "/bodies/late", 2)) {
                upload.send("{");
                meters.reach("thicket_requests_active", 1);
                ProcessHandle process = ProcessHandle.of(server.pid()).orElseThrow();
                process.destroy();
                await().atMost(RunClient.PATIENCE).until(() -> !listens(server.port()));
                upload.send("}");
                assertThat(upload.status()).isEqualTo(201);

                assertThat(viewer.awaitClose()).isEqualTo(1000);
                seen = viewer.events();
                viewer.awaitLatest(
                        "simulation", last -> last.required("status").asString().equals("interrupted"));
                assertThat(game.awaitClose()).isEqualTo(1001);
                await().atMost(RunClient.PATIENCE).until(() -> !process.isAlive());
            }
        }

        try (var server = new PackagedServer(folder, flags)) {
            Api api = server.api();
            assertThat(api.get(PROJECT + "/bodies/late").text()).isEqualTo("{}");
            var run = new RunClient(api, runId);
            assertThat(run.describe().required("reason").asString()).isEqualTo("serverStopped");
            assertThat(run.events()).isEqualTo(seen);
            int resumedAt = api.get(batch).json().required("done").asInt();
            assertThat(resumedAt).isGreaterThanOrEqualTo(counted);
            awaitMoreThan(resumedAt, api, batch);
        }
    }

    private static int awaitMoreThan(int seeds, Api api, String batch) {
        return await().atMost(RunClient.PATIENCE)
                .until(() -> api.get(batch).json().required("done").asInt(), done -> done > seeds);
    }

    private static boolean listens(int port) {
        try (var probe = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return true;
        } catch (IOException refused) {
            return false;
        }
    }
}
