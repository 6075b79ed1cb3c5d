package dev.thicket.server.simulation;

import static dev.thicket.server.simulation.RunClient.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.sandbox.Drill;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class DesignerGoesBackInARunTest extends DrillApiTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'type': 'expression', 'expression': 'beats == 1 || beats == 3'}",
                "{'type': 'node', 'document': 'trees/beat.xml', 'tree': 'Beat', 'node': 1, 'status': 'running'}"
            })
    void thePastStopsWhereTheRunDid(String given) {
        api.put(project + "/trees/beat.xml", Drill.TREE).expect(201);
        api.put(project + "/scenarios/beat", Drill.scenario("20s", "\"tree\": \"beat.xml\""))
                .expect(201);
        String breakpoints = "'breakpoints': [" + given + "]";
        RunClient run = start("{'scenario': 'beat', 'speed': 'max', " + breakpoints + "}");
        JsonNode first = run.reach("paused").describe();
        run.command("{'type': 'resume'}");
        JsonNode second = run.reach("paused").describe();
        run.command("{'type': 'cancel'}");

        JsonNode found = nextStop(run, first.required("tick").asInt(), breakpoints);

        assertThat(found.required("tick")).isEqualTo(second.required("tick"));
        assertThat(found.required("stoppedAt")).isEqualTo(second.required("stoppedAt"));
    }

    @Test
    void thePastIsSearchedAStretchAtATime() {
        RunClient run = finished();
        String never = "'breakpoints': [{'type': 'sequence', 'sequence': 'rage'}]";

        assertThat(nextStop(run, 0, never).toString()).isEqualTo(json("{'tick':600,'stoppedAt':null}"));
        assertThat(nextStop(run, 1000, never).required("tick").asInt()).isEqualTo(Drill.LAST_TICK);
        assertThat(run.post("/frames/0/next-stop", "{" + never.replace("rage", "rgae") + "}")
                        .problem(422))
                .contains("rage");
    }

    @Test
    void aForkThatDropsLaterCommandsLetsGoOfTheKeysThatWereDown() {
        RunClient parent = paused();
        parent.command("{'type': 'input', 'agent': 'left', 'held': true}");
        parent.step(20).command("{'type': 'input', 'agent': 'left', 'held': false}");
        parent.step(5);

        JsonNode sensed = parent.fork("{'tick': 10, 'paused': true, 'laterCommands': 'drop'}")
                .step(2)
                .agentAt(12, "left")
                .required("blackboard");

        assertThat(sensed.required("self.holding").asBoolean()).isFalse();
        assertThat(sensed.required("self.played").asBoolean()).isTrue();
    }

    @Test
    void aSweptValueGoesOnUntilItsNumberIsEdited() {
        String batch = batch("'sweep': {'document': 'forests/drill', 'pointer': '/sequences/0/weight',"
                + " 'from': 0, 'to': 0.5, 'steps': 2}");
        RunClient swept = created(batch + "/simulations", "{'seed': 0, 'variant': 1, 'paused': true}");
        String moved = Drill.FOREST.replace(
                "\"sequences\": [", json("'sequences': [{'id': 'new', 'weight': 3, 'steps': ['tap']},"));
        api.put(project + "/forests/drill", moved).expect(200);

        for (RunClient next : List.of(
                created(swept.path() + "/reruns", "{'paused': true}"),
                swept.fork("{'tick': 0, 'paused': true, 'revisions': 'latest'}"))) {
            assertThat(next.describe().required("changedDocuments")).isEmpty();
            assertThat(next.describe().required("changedNumber").toString())
                    .isEqualTo(json("{'document':'forests/drill','pointer':'/sequences/1/weight','value':0.5}"));
        }

        api.put(project + "/forests/drill", Drill.FOREST.replace("\"weight\": 3", "\"weight\": 4"))
                .expect(200);
        assertThat(created(swept.path() + "/reruns", "{'paused': true}")
                        .describe()
                        .required("changedNumber")
                        .isNull())
                .isTrue();
    }

    @Test
    void eachVariantDownloadsUnderItsOwnName() {
        String comparison = batch("'baseline': {'forests/drill': 1}");
        String sweep =
                batch("'sweep': {'document': 'arenas/yard', 'pointer': '/width', 'from': 20, 'to': 22.5, 'steps': 2}");

        assertThat(downloadName(comparison, "runs.csv?variant=0")).contains("drill-before-runs.csv");
        assertThat(downloadName(comparison, "report.json?variant=1")).contains("drill-after-report.json");
        assertThat(downloadName(sweep, "report.csv?variant=1")).contains("drill-at-22.5-report.csv");
        assertThat(downloadName(sweep, "sweep.csv?variant=1")).contains("drill-sweep.csv");
    }

    private String downloadName(String batch, String file) {
        return api.get(batch + "/exports/" + file).expect(200).header("Content-Disposition");
    }

    private String batch(String variants) {
        return "/batches/" + idOf(project + "/batches", "{'scenario': 'drill', 'runs': 1, " + variants + "}");
    }

    private RunClient created(String route, String request) {
        return new RunClient(api, idOf(route, request));
    }

    private String idOf(String route, String request) {
        return api.post(route, json(request)).expect(201).json().required("id").asString();
    }

    private static JsonNode nextStop(RunClient run, int after, String breakpoints) {
        return run.post("/frames/" + after + "/next-stop", "{" + breakpoints + "}")
                .expect(200)
                .json();
    }
}
