package dev.thicket.server.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.ApiTest;
import dev.thicket.server.Reply;
import dev.thicket.server.simulation.RunClient;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class DesignerBalancesABossTest extends ApiTest {
    private String project;

    @BeforeEach
    void copyPractice() {
        project = copyOfPractice();
    }

    @AfterEach
    void deleteProject() {
        api.delete(project).expect(204);
    }

    @Test
    void theTotalsAreThoseOfTheRunsAndEachSeedPlaysTheSameAlone() {
        BatchClient batch = start("'runs': 25, 'firstSeed': 100").finish();

        JsonNode totals = batch.describe();
        List<JsonNode> runs = batch.runs("?limit=4");
        assertThat(runs)
                .map(run -> run.get("seed").asLong())
                .isEqualTo(LongStream.range(100, 125).boxed().toList());
        assertThat(totals.get("done").asInt()).isEqualTo(25);
        assertThat(totals.get("ticks").asInt())
                .isEqualTo(
                        runs.stream().mapToInt(run -> run.get("ticks").asInt()).sum());
        for (String faction : List.of("boss", "player")) {
            assertThat(totals.at("/wins/" + faction).asLong())
                    .isEqualTo(runs.stream()
                            .filter(run -> run.get("winner").asString("").equals(faction))
                            .count());
        }
        assertThat(totals.at("/report/agents/0/moves")).isNotEmpty();
        assertThat(api.get(project + "/batches").items().get(0).get("wins")).isEqualTo(totals.get("wins"));
        for (JsonNode run : List.of(runs.get(0), runs.get(11), runs.get(24))) {
            assertEndsAs(
                    RunClient.start(
                            api, project, "{'scenario': 'duel', 'speed': 'max', 'seed': " + run.get("seed") + "}"),
                    run);
        }
    }

    @Test
    void aRevisionComparedWithItselfShowsNoDifference() {
        BatchClient batch = start("'runs': 12, 'baseline': {'bodies/boss': 1}").finish();

        JsonNode comparison = batch.describe().get("comparison");
        assertThat(comparison.get("pairs").asInt()).isEqualTo(12);
        assertThat(comparison.get("changed").asInt()).isZero();
        assertThat(comparison.findValuesAsString("verdict")).containsOnly("same");
        assertThat(batch.runs("?variant=1")).isEqualTo(batch.runs("?variant=0"));
    }

    @Test
    void aChangeIsMeasuredAndTheBaselineStillOpensAsItWas() {
        setBossHealth(20);
        BatchClient batch = start("'runs': 12, 'baseline': {'bodies/boss': 1}").finish();

        JsonNode result = batch.describe();
        assertThat(result.get("kind").asString()).isEqualTo("comparison");
        assertThat(result.at("/comparison/text").asString()).containsPattern("The mean length is [\\d.]+ s lower");
        assertThat(result.at("/changedDocuments").toString()).isEqualTo("[\"bodies/boss\"]");
        assertThat(batch.get("?variant=1").json().at("/revisions/bodies~1boss").asInt())
                .isEqualTo(2);
        assertThat(batch.get("/exports/comparison.csv").expect(200).text()).contains("seconds", "lower");
        assertEndsAs(batch.open("{'seed': 3, 'speed': 'max'}"), batch.runs("").get(3));
    }

    @Test
    void aSweepPlaysWhatSavingEachValueWouldAndItsSeedsOpenWithThatValue() {
        assertThat(api.get(project + "/numbers/bodies/boss").each("pointer")).contains("/health");
        BatchClient sweep = start(
                        "'runs': 5, 'sweep': {'document': 'bodies/boss', 'pointer': '/health', 'from': 20, 'to': 100, 'steps': 3}")
                .finish();
        assertThat(sweep.describe().get("variants"))
                .map(variant -> variant.get("value").asDouble())
                .containsExactly(20.0, 60.0, 100.0);

        assertThat(sweep.get("/exports/sweep.csv").expect(200).text()).contains("\n20,", "\n60,", "\n100,");

        JsonNode counted = sweep.runs("?variant=1").get(2);
        RunClient opened = sweep.open("{'seed': 2, 'variant': 1, 'speed': 'max'}");
        assertEndsAs(opened, counted);
        assertThat(opened.describe().at("/changedNumber/value").asDouble()).isEqualTo(60);
        assertEndsAs(opened.fork("{'tick': 30, 'speed': 'max'}"), counted);
        RunClient onLatest = opened.fork("{'tick': 0, 'paused': true, 'revisions': 'latest'}");
        assertThat(onLatest.describe().at("/changedNumber/value").asDouble()).isEqualTo(60);

        setBossHealth(60);
        assertThat(start("'runs': 5").finish().runs(""))
                .isEqualTo(sweep.runs("?variant=1"))
                .isNotEqualTo(sweep.runs("?variant=2"));
    }

    @Test
    void aMillionRunsGiveResultsAsTheyComeLetOthersPassAndCanBeCancelled() {
        BatchClient large = start("'runs': 1000000").count(5);
        start("'runs': 3").finish();
        assertThat(large.describe().get("status").asString()).isEqualTo("running");

        JsonNode cancelled = large.post("/cancel", "").expect(200).json();
        start("'runs': 3").finish();

        assertThat(cancelled.get("status").asString()).isEqualTo("cancelled");
        assertThat(large.post("/cancel", "").expect(200).json()).isEqualTo(cancelled);
        assertThat(large.runs("?limit=50")).hasSize(cancelled.get("done").asInt());
        assertThat(api.get(project + "/batches").each("status")).containsExactly("finished", "finished", "cancelled");

        api.delete(large.path()).expect(204);
        large.get("").problem(404);
    }

    @Test
    void resultsDownloadAsCsvAndJson() {
        BatchClient batch = start("'runs': 6").finish();

        Reply runs = batch.get("/exports/runs.csv").expect(200);
        assertThat(runs.header("Content-Disposition")).contains("attachment", "duel-runs.csv");
        assertThat(runs.text().lines().skip(1))
                .containsExactlyElementsOf(batch.runs("").stream()
                        .map(run ->
                                run.get("seed") + "," + run.get("winner").asString("") + "," + run.get("ticks") + ",")
                        .toList());
        assertThat(batch.get("/exports/report.csv").expect(200).text()).contains("summary,,boss,winRate,");
        assertThat(batch.get("/exports/report.json").expect(200).json()).isEqualTo(batch.describe());
    }

    private BatchClient start(String fields) {
        return BatchClient.start(api, project, "{'scenario': 'duel', " + fields + "}");
    }

    private void setBossHealth(int health) {
        ObjectNode body = (ObjectNode) api.get(project + "/bodies/boss").json();
        api.put(project + "/bodies/boss", body.put("health", health).toString()).expect(200);
    }

    private static void assertEndsAs(RunClient alone, JsonNode counted) {
        JsonNode ended = alone.reach("finished").describe();
        assertThat(ended.get("winner")).isEqualTo(counted.get("winner"));
        assertThat(ended.get("tick").asInt() + 1).isEqualTo(counted.get("ticks").asInt());
    }
}
