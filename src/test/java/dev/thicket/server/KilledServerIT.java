package dev.thicket.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server is killed while designers save. {@code -Dthicket.kills=20} does it more often. */
class KilledServerIT {
    private static final int KILLS = Integer.getInteger("thicket.kills", 2);
    private static final int SAVES_BETWEEN_KILLS = 25;

    private final List<Designer> designers = List.of(new Designer("ana"), new Designer("bo"), new Designer("cy"));

    @Test
    void noAcknowledgedSaveIsLostAndNoneIsHalfDone(@TempDir Path folder) throws IOException {
        TestDatabase database = TestDatabase.fresh();
        for (int kills = 0; kills <= KILLS; kills++) {
            try (PackagedServer server = new PackagedServer(folder, database.flags())) {
                Api api = server.api();
                if (kills == 0) {
                    api.delete("/projects/samples").expect(204);
                    designers.forEach(designer -> designer.begin(api));
                } else {
                    assertThat(api.get("/projects").each("name"))
                            .as("the deleted samples stay deleted")
                            .containsExactly("ana", "bo", "cy");
                    designers.forEach(designer -> designer.findEverySave(api));
                }
                if (kills < KILLS) {
                    killWhileTheySave(server, api);
                }
            }
        }
    }

    private void killWhileTheySave(PackagedServer server, Api api) {
        int enough = saves() + SAVES_BETWEEN_KILLS;
        List<CompletableFuture<Void>> working = designers.stream()
                .map(designer -> CompletableFuture.runAsync(
                        () -> designer.saveUntilCutOff(api), task -> new Thread(task).start()))
                .toList();
        await().atMost(Duration.ofMinutes(1)).until(() -> saves() >= enough);
        server.kill();
        working.forEach(CompletableFuture::join);
    }

    private int saves() {
        return designers.stream()
                .mapToInt(designer -> designer.acknowledged.get())
                .sum();
    }

    /** Saves two documents together, each time with the number of the save as their note. */
    private static final class Designer {
        private final String name;
        private final AtomicInteger acknowledged = new AtomicInteger();

        Designer(String name) {
            this.name = name;
        }

        void begin(Api api) {
            api.post("/projects", "{\"name\": \"" + name + "\"}").expect(201);
            save(api);
        }

        void saveUntilCutOff(Api api) {
            try {
                while (true) {
                    save(api);
                }
            } catch (UncheckedIOException killed) {
                // The save in flight may or may not have been committed.
            }
        }

        private void save(Api api) {
            api.post("/projects/" + name + "/changes", """
                    {"changes": [{"op": "put", "document": "forests/a", "content": {"note": "%1$d"}},
                                 {"op": "put", "document": "forests/b", "content": {"note": "%1$d"}}]}""".formatted(acknowledged.get() + 1))
                    .expect(200);
            acknowledged.incrementAndGet();
        }

        void findEverySave(Api api) {
            List<String> latest = api.get("/projects/" + name + "/forests").each("revision");
            int stored = Integer.parseInt(latest.get(0));
            assertThat(latest).containsExactly(latest.get(0), latest.get(0));
            assertThat(stored).isBetween(acknowledged.get(), acknowledged.get() + 1);
            for (int save = 1; save <= stored; save++) {
                assertThat(api.get("/projects/" + name + "/forests/b?revision=" + save)
                                .json()
                                .get("note")
                                .asString())
                        .isEqualTo(Integer.toString(save));
            }
            acknowledged.set(stored);
        }
    }
}
