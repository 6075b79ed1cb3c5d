package dev.thicket.server.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.PackagedServer;
import dev.thicket.server.Practice;
import dev.thicket.server.TestDatabase;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RestartedBatchIT {
    private static final int RUNS = 400;
    private static final String DUELS = "{'scenario': 'duel', 'runs': " + RUNS + "}";

    @Test
    void aBatchOutlivesItsServerAndEndsAsAnUndisturbedOneDoes(@TempDir Path folder) throws IOException {
        TestDatabase database = TestDatabase.fresh();
        String id;
        int counted;
        try (var server = new PackagedServer(folder, database.flags("--thicket.batches.threads=1"))) {
            BatchClient batch = BatchClient.start(server.api(), Practice.install(server.api()), DUELS);
            id = batch.id();
            counted = batch.count(RUNS / 10).done();
        }
        assertThat(counted).isLessThan(RUNS);

        try (var server = new PackagedServer(folder, database.flags("--thicket.batches.threads=2"))) {
            var resumed = new BatchClient(server.api(), id);
            assertThat(resumed.done()).isGreaterThanOrEqualTo(counted);
            BatchClient undisturbed = BatchClient.start(server.api(), Practice.PATH, DUELS);

            assertThat(resumed.finish().results())
                    .isEqualTo(undisturbed.finish().results());
            assertThat(resumed.runs("")).hasSize(RUNS);
        }
    }
}
