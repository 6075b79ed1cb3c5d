package dev.thicket.server.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.thicket.server.PackagedServer;
import dev.thicket.server.Practice;
import dev.thicket.server.TestDatabase;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class RestartedBatchIT {
    private static final int MORE = 40;

    /** The batch is too large to finish on any machine, so the kill always comes part-way. */
    @Test
    void aBatchOutlivesItsServerWithNoSeedLostOrCountedTwice(@TempDir Path folder) throws IOException {
        TestDatabase database = TestDatabase.fresh();
        String id;
        int counted;
        try (var server = new PackagedServer(folder, database.flags("--thicket.batches.threads=1"))) {
            BatchClient batch = BatchClient.start(server.api(), Practice.install(server.api()), duels(1_000_000));
            id = batch.id();
            counted = batch.count(MORE).done();
        }

        try (var server = new PackagedServer(folder, database.flags("--thicket.batches.threads=2"))) {
            var resumed = new BatchClient(server.api(), id);
            int atRestart = resumed.done();
            assertThat(atRestart).isGreaterThanOrEqualTo(counted);
            // These take in the chunk that was being played.
            int first = atRestart + MORE;
            await().atMost(BatchClient.PATIENCE)
                    .pollInterval(Duration.ofMillis(500))
                    .until(() -> resumed.runs("?limit=10000").stream()
                                    .filter(run -> run.get("seed").asInt() < first)
                                    .count()
                            == first);
            JsonNode sums = resumed.post("/cancel", "").expect(200).json();
            List<JsonNode> runs = resumed.runs("?limit=10000");
            BatchClient undisturbed = BatchClient.start(server.api(), Practice.PATH, duels(first));

            assertThat(runs.subList(0, first)).isEqualTo(undisturbed.finish().runs(""));
            assertThat(sums.get("done").asInt()).isEqualTo(runs.size());
            assertThat(sums.get("ticks").asLong())
                    .isEqualTo(runs.stream()
                            .mapToLong(run -> run.get("ticks").asLong())
                            .sum());
        }
    }

    private static String duels(int runs) {
        return "{'scenario': 'duel', 'runs': " + runs + "}";
    }
}
