package dev.thicket.server.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.thicket.sandbox.Drill;
import dev.thicket.sandbox.batch.Outcome;
import dev.thicket.server.ApiTest;
import dev.thicket.server.batch.store.Outcomes;
import dev.thicket.server.batch.store.Sums;
import dev.thicket.server.batch.store.Tallies;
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
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

class BatchFaultsTest extends ApiTest {
    private static final String ENDLESS = "{'scenario': 'long', 'runs': 1000000}";

    @Autowired
    JdbcClient database;

    @Autowired
    Batches batches;

    @Autowired
    Tallies tallies;

    @Autowired
    Outcomes outcomes;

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
    void anUntestedExpectationIsNeverMetEvenInABatchThatDidNotCountItsTests() {
        api.put(
                        project + "/scenarios/drill",
                        Drill.scenario("1s", "\"forest\": \"drill\"").replace("\"agents\"", """
                        "expectations": [
                          {"name": "calm", "never": {"event": "hit"}},
                          {"name": "mends", "after": {"event": "hit"}, "then": {"event": "healed"}, "within": "1f"}],
                        "agents\""""))
                .expect(200);
        BatchClient batch = BatchClient.start(api, project, "{'scenario': 'drill', 'runs': 2}")
                .finish();
        assertThat(batch.describe().at("/report/expectations").findValuesAsString("verdict"))
                .containsExactly("met", "untested");

        // As 0.1.0 stored it.
        Sums sums = batches.sums(batches.get(batch.id()));
        ObjectNode stored = JsonMapper.shared().valueToTree(sums);
        ((ArrayNode) stored.at("/variants/0/entries"))
                .removeIf(entry -> entry.get("measure").asString().endsWith("TESTED"));
        UUID id = UUID.fromString(batch.id());
        database.sql("delete from batch_tally where batch_id = ?").params(id).update();
        tallies.create(id, JsonMapper.shared().treeToValue(stored, Sums.class));

        assertThat(batch.describe().at("/report/expectations").findValuesAsString("verdict"))
                .containsExactly("met", "unknown");
        assertThat(batch.get("/exports/report.csv").text()).contains("calm,passed", "mends,unknown");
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
        assertThat(batch.post("/simulations", "{'seed': 999999}").problem(409)).contains("engine version 0");
    }

    @Test
    void aSeedOfAnotherEngineVersionOpensIfItStillEndsAlike() {
        BatchClient batch = BatchClient.start(api, project, "{'scenario': 'drill', 'runs': 1}")
                .finish();
        UUID id = UUID.fromString(batch.id());
        database.sql("update batch set engine_version = '0' where id = ?")
                .params(id)
                .update();

        assertThat(batch.open("{'seed': 0, 'speed': 'max'}").reach("finished").tick())
                .isEqualTo(Drill.LAST_TICK);

        database.sql("delete from batch_chunk where batch_id = ?").params(id).update();
        outcomes.add(id, 0, List.of(new Outcome(0, null, Drill.LAST_TICK, null)));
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
