package dev.thicket.server.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.thicket.sandbox.Drill;
import dev.thicket.server.ApiTest;
import dev.thicket.server.simulation.RunClient;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class BatchFaultsTest extends ApiTest {
    private static final String ENDLESS = "{'scenario': 'long', 'runs': 1000000}";

    @Autowired
    JdbcClient database;

    @Autowired
    Batches batches;

    private String project;

    @BeforeEach
    void createProject() {
        project = RunClient.withDrill(api, newProject());
    }

    @Test
    void seedsThatFailAreReportedAndTheOthersAreCounted() {
        // Each slam doubles a text, which outgrows its limit on the seeds that slam often.
        api.put(
                        project + "/forests/drill",
                        Drill.FOREST.replace("\"slam\": {", "\"slam\": { \"do\": \"mood = mood + mood + 'x'\","))
                .expect(200);
        BatchClient batch = BatchClient.start(api, project, "{'scenario': 'drill', 'runs': 40}")
                .finish();

        List<JsonNode> failed = batch.runs("").stream()
                .filter(run -> !run.get("failure").isNull())
                .toList();
        assertThat(failed).hasSizeBetween(1, 39);
        assertThat(failed.get(0).at("/failure/document").asString()).isEqualTo("forests/drill");
        assertThat(batch.describe().get("failed").asInt()).isEqualTo(failed.size());
        assertThat(batch.describe().get("draws").asInt()).isEqualTo(40 - failed.size());
        RunClient opened =
                batch.open("{'speed': 'max', 'seed': " + failed.get(0).get("seed") + "}");
        assertThat(opened.reach("failed").describe().get("failure"))
                .isEqualTo(failed.get(0).get("failure"));
    }

    @Test
    void aChunkThatIsPlayedAgainIsNotCountedAgain() {
        BatchClient batch = BatchClient.start(api, project, "{'scenario': 'drill', 'runs': 1000000}");
        String first = batch.id() + "/0/1";
        await().atMost(BatchClient.PATIENCE).until(() -> tasks(first) == 0);

        // What a worker leaves that dies after counting a chunk, and before removing its task.
        OffsetDateTime longAgo = OffsetDateTime.now(ZoneOffset.UTC).minusHours(1);
        database.sql("""
                        insert into scheduled_tasks (task_name, task_instance, execution_time, picked, picked_by, last_heartbeat, version)
                        select max(task_name), ?, ?, true, 'gone', ?, 2 from scheduled_tasks""").params(first, longAgo, longAgo).update();
        await().atMost(BatchClient.PATIENCE).until(() -> tasks(first) == 0);

        int done = batch.post("/cancel", "").expect(200).json().get("done").asInt();
        assertThat(batch.runs("?limit=10000")).hasSize(done);
    }

    @Test
    void aServerOfAnotherEngineVersionInterruptsABatchAndKeepsItsResults() {
        BatchClient batch = BatchClient.start(api, project, ENDLESS).count(1);
        database.sql("update batch set engine_version = '0' where id = ?")
                .params(UUID.fromString(batch.id()))
                .update();

        batches.interruptThoseOfOtherEngineVersions();

        assertThat(batch.describe().get("status").asString()).isEqualTo("interrupted");
        assertThat(batch.describe().get("reason").asString()).contains("engine version 0");
        assertThat(batch.runs("")).isNotEmpty();
        assertThat(batch.post("/simulations", "{'seed': 0}").problem(409)).contains("engine version 0");
    }

    @Test
    void deletingItsProjectStopsABatchAndLeavesNoChunks() {
        BatchClient batch = BatchClient.start(api, project, ENDLESS).count(1);

        api.delete(project).expect(204);

        batch.get("").problem(404);
        await().atMost(BatchClient.PATIENCE).until(() -> tasks(batch.id() + "/%") == 0);
    }

    private int tasks(String pattern) {
        return database.sql("select count(*) from scheduled_tasks where task_instance like ?")
                .params(pattern)
                .query(Integer.class)
                .single();
    }
}
