package dev.thicket.server.simulation;

import static dev.thicket.server.simulation.RunClient.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.sandbox.Drill;
import dev.thicket.server.Reply;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DesignerRunsAScenarioTest extends DrillApiTest {
    @Test
    void theSameSeedGivesTheSameEventsAtAnySpeed() {
        RunClient flatOut = finished();
        RunClient paced = start("{'scenario': 'drill', 'seed': 7, 'speed': 40}");
        RunClient stepped = paused().step(1).step(500).finish();
        RunClient other =
                start("{'scenario': 'drill', 'seed': 8, 'speed': 'max'}").reach("finished");

        List<JsonNode> events = flatOut.events();
        assertThat(paced.reach("finished").events()).isEqualTo(events);
        assertThat(stepped.events()).isEqualTo(events);
        assertThat(other.events()).isNotEqualTo(events);
        assertThat(events.stream().map(event -> event.required("seq").asLong()))
                .isEqualTo(LongStream.rangeClosed(
                                1, flatOut.describe().required("lastSeq").asLong())
                        .boxed()
                        .toList());
        assertThat(events.get(events.size() - 1).required("type").asString()).isEqualTo("simulation.ended");
        assertThat(flatOut.tick()).isEqualTo(Drill.LAST_TICK);
    }

    @Test
    void pausesEditsTheBlackboardAndSteps() {
        RunClient run = start("{'scenario': 'long', 'seed': 7}")
                .until(state -> state.required("tick").asInt() > 3);
        int next = run.command("{'type': 'pause'}");
        assertThat(run.reach("paused").tick()).isEqualTo(next - 1);

        assertThat(run.command("{'type': 'set', 'agent': 'left', 'values': {'anger': 9}}"))
                .isEqualTo(next);
        run.command("{'type': 'override', 'agent': 'right', 'sequence': 'reel', 'priority': 9}");
        assertThat(run.step(1).tick()).isEqualTo(next);

        assertThat(run.agentAt(next - 1, "left").at("/blackboard/anger").asInt())
                .isZero();
        assertThat(run.agentAt(next, "left").at("/blackboard/anger").asInt()).isEqualTo(9);
        assertThat(run.agentAt(next, "right").at("/forest/action/name").asString())
                .isEqualTo("flinch");
        assertThat(run.get("/commands").each("tick")).containsExactly("" + next, "" + next);

        run.command("{'type': 'cancel'}");
        assertThat(run.describe().required("status").asString()).isEqualTo("cancelled");
        assertThat(run.post("/commands", "{'type': 'resume'}").problem(409)).contains("cancelled", "Fork");
    }

    @Test
    void readsEventsByPageFilterAndFile() {
        RunClient run = finished();
        List<JsonNode> all = run.events();

        assertThat(run.events("?limit=100")).isEqualTo(all);
        assertThat(run.events("?after=40")).isEqualTo(all.subList(40, all.size()));
        assertThat(run.events("?after=" + Long.MAX_VALUE)).isEmpty();
        assertThat(run.events("?agent=left&type=action.*,nothing&fromTick=300&toTick=500&limit=7"))
                .isNotEmpty()
                .isEqualTo(all.stream()
                        .filter(event -> event.path("agent").asString("").equals("left")
                                && event.required("type").asString().startsWith("action.")
                                && Math.abs(event.required("tick").asInt() - 400) <= 100)
                        .toList());
        Reply file = run.get("/events/export").expect(200);
        assertThat(file.text().lines())
                .isEqualTo(all.stream().map(JsonNode::toString).toList());
        assertThat(file.header("Content-Disposition")).contains("drill-7-events.jsonl");
    }

    @Test
    void aRunKeepsItsRevisionsAndSaysWhichHaveChanged() {
        RunClient before = finished();
        JsonNode frame = before.get("/frames/900").json();
        api.put(project + "/forests/drill", Drill.FOREST.replace("\"weight\": 1", "\"weight\": 30"))
                .expect(200);
        api.put(project + "/forests/spare", "{}").expect(201);

        assertThat(before.describe().required("changedDocuments").toString()).isEqualTo("[\"forests/drill\"]");
        assertThat(before.get("/frames/900").json()).isEqualTo(frame);
        RunClient after = finished();
        assertThat(after.describe()
                        .required("revisions")
                        .required("forests/drill")
                        .asInt())
                .isEqualTo(2);
        assertThat(after.events()).isNotEqualTo(before.events());
    }

    @Test
    void listsPinsAndDeletesRuns() {
        RunClient older = finished();
        RunClient newer = start("{'scenario': 'long', 'paused': true}");
        older.pin();

        assertThat(api.get(project + "/simulations").each("id")).containsExactly(newer.id(), older.id());
        assertThat(api.get(project + "/simulations?scenario=drill").each("pinned"))
                .containsExactly("true");
        assertThat(api.get(project + "/simulations?limit=1&offset=1").each("id"))
                .containsExactly(older.id());

        api.delete(newer.path()).expect(204);
        assertThat(newer.get("/events").problem(404)).contains("no run");
        api.delete(project).expect(204);
        older.get("").problem(404);
    }

    @Test
    void aRunThatFailsFailsAloneAndCanBeLookedAt() {
        RunClient healthy = paused();
        api.put(project + "/forests/drill", Drill.FOREST.replace("beats += 1", "mood = mood .. mood .. 'x'"));
        RunClient runaway = start("{'scenario': 'drill', 'speed': 'max'}").reach("failed");

        assertThat(runaway.describe().at("/failure/document").asString()).isEqualTo("forests/drill");
        assertThat(runaway.describe().at("/failure/location").asString()).isEqualTo("/actions/tap/do");
        runaway.get("/frames/" + runaway.tick()).expect(200);
        assertThat(runaway.post("/forks", "{'tick': " + runaway.tick() + "}").problem(422))
                .contains("earlier");
        assertThat(healthy.finish().tick()).isEqualTo(Drill.LAST_TICK);
    }

    @Test
    void onlyErrorsInTheDocumentsThatItUsesRefuseARun() {
        String broken = Drill.FOREST.replace("[\"slam\"]", "[\"slma\"]");
        api.put(project + "/forests/spare", broken).expect(201);
        RunClient run = paused();
        api.put(project + "/forests/drill", broken).expect(200);

        Reply refusal = api.post(project + "/simulations", json("{'scenario': 'drill'}"));

        assertThat(refusal.problem(422)).contains("slma");
        assertThat(refusal.json().required("findings").findValuesAsString("document"))
                .containsExactly("forests/drill");
        assertThat(api.get(project + "/simulations").each("id")).containsExactly(run.id());
    }
}
