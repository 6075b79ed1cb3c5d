package dev.thicket.server.simulation;

import static dev.thicket.server.simulation.RunClient.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.sandbox.Drill;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DesignerAsksWhyTest extends DrillApiTest {
    @Test
    void stopsOnASequenceAndReadsWhyAnotherWasPassedOver() {
        List<JsonNode> undisturbed = finished().events();
        RunClient run = stoppedBy("drill", "{'type': 'sequence', 'agent': 'left', 'sequence': 'heavy'}");

        assertThat(run.describe().at("/stoppedAt/text").asString()).isEqualTo("left selected heavy");
        JsonNode rage = run.agentAt(run.tick(), "left").required("decisions").findParents("id").stream()
                .filter(candidate -> candidate.required("id").asString().equals("rage"))
                .findFirst()
                .orElseThrow();
        assertThat(rage.required("text").asString()).contains("`anger > 5` is false (anger is 0)");

        api.put(run.path() + "/breakpoints", json("{'breakpoints': []}")).expect(200);
        assertThat(run.finish().events()).isEqualTo(undisturbed);
    }

    @Test
    void stopsOnANodeOnceForEachChangeOfItsResultAndForcesIt() {
        api.put(project + "/trees/beat.xml", Drill.TREE).expect(201);
        api.put(project + "/scenarios/beat", Drill.scenario("5s", "\"tree\": \"beat.xml\""))
                .expect(201);
        String sleep = "'agent': 'left', 'document': 'trees/beat.xml', 'tree': 'Beat', 'node': 1";

        RunClient run = stoppedBy("beat", "{'type': 'node', " + sleep + "}");
        assertThat(run.tick()).isZero();
        assertThat(run.agentAt(0, "left").at("/trees/0/statuses").asString()).isEqualTo("2R");
        assertThat(run.step(100).tick()).isEqualTo(30);
        assertThat(run.describe().at("/stoppedAt/text").asString()).isEqualTo("left: Sleep returned success");

        String onFailure = "{'breakpoints': [{'type': 'node', 'status': 'failure', " + sleep + "}]}";
        assertThat(api.put(run.path() + "/breakpoints", json(onFailure.replace("1", "3")))
                        .problem(422))
                .contains("0 to 2");
        api.put(run.path() + "/breakpoints", json(onFailure)).expect(200);
        int forced = run.step(50).command("{'type': 'force', 'status': 'failure', " + sleep + "}");
        assertThat(run.step(100).tick()).isEqualTo(forced).isEqualTo(81);
    }

    @Test
    void stopsOnAStateAndStepsByEvent() {
        api.put(project + "/brains/moody", json("""
                {'initial': 'Calm', 'states': [{'id': 'Calm'}, {'id': 'Busy', 'forest': 'drill'}],
                 'transitions': [{'from': 'Calm', 'to': 'Busy', 'when': 'time() >= 2'}]}""")).expect(201);
        api.put(project + "/scenarios/moody", Drill.scenario("5s", "\"brain\": \"moody\""))
                .expect(201);

        RunClient run = stoppedBy("moody", "{'type': 'state', 'state': 'Busy'}");
        assertThat(run.tick()).isEqualTo(120);

        run.step(2).command("{'type': 'step', 'ticks': 100, 'untilEventOf': 'right'}");
        assertThat(run.reach("paused").events("?agent=right&fromTick=123"))
                .map(event -> event.required("tick").asInt())
                .containsOnly(run.tick());
    }

    @Test
    void anExpressionStopsTheRunWhenItTurnsTrueAndNotAgain() {
        RunClient run = stoppedBy("drill", "{'type': 'expression', 'agent': 'right', 'expression': 'beats >= 4'}");

        assertThat(run.agentAt(run.tick(), "right").at("/blackboard/beats").asInt())
                .isEqualTo(4);
        assertThat(run.agentAt(run.tick() - 1, "right").at("/blackboard/beats").asInt())
                .isEqualTo(3);
        assertThat(run.get("/breakpoints")
                        .json()
                        .at("/breakpoints/0/expression")
                        .asString())
                .isEqualTo("beats >= 4");
        assertThat(run.finish().describe().required("stoppedAt").isNull()).isTrue();
    }

    @Test
    void aBreakpointOnAFamilyOfEventsCutsAStepShort() {
        RunClient run = paused().step(20);
        api.put(run.path() + "/breakpoints", json("""
                {'breakpoints': [{'type': 'event', 'event': 'hit'}, {'type': 'event', 'event': 'override.*'}]}""")).expect(200);
        run.command("{'type': 'event', 'agent': 'right', 'event': 'poke'}");

        assertThat(run.step(500).tick()).isEqualTo(21);
        assertThat(run.describe().at("/stoppedAt/breakpoint").asInt()).isEqualTo(1);
        assertThat(run.describe().at("/stoppedAt/agent").asString()).isEqualTo("right");
    }

    @Test
    void watchesGiveValuesOrReasonsAndChangeNothing() {
        RunClient run = paused().step(300);
        int beats = run.agentAt(100, "left").at("/blackboard/beats").asInt();

        List<JsonNode> answers = run.post("/frames/100/watches", """
                {'watches': [
                  {'agent': 'left', 'expression': 'beats * 2'}, {'agent': 'left', 'expression': 'beats > 1'},
                  {'agent': 'left', 'expression': 'self.health'}, {'agent': 'left', 'expression': 'baets'},
                  {'agent': 'left', 'expression': 'anger = 9'}, {'agent': 'lefty', 'expression': '1'}]}""").items();

        assertThat(answers.subList(0, 3))
                .map(answer -> answer.required("value").toString())
                .containsExactly("" + 2 * beats, "true", "100");
        assertThat(answers.get(3).required("error").asString()).contains("beats");
        assertThat(answers.get(4).required("error").asString()).contains("cannot assign");
        assertThat(answers.get(5).required("error").asString()).contains("Did you mean \"left\"?");
        assertThat(run.finish().events()).isEqualTo(finished().events());
    }

    @Test
    void framesDetailOnlyTheAgentsAskedFor() {
        RunClient run = paused();

        assertThat(run.get("/frames/0").json().findValues("decisions")).hasSize(2);
        assertThat(run.get("/frames/0?agents=right").json().at("/agents/0").has("blackboard"))
                .isFalse();
        assertThat(run.get("/frames/0?agents=right").json().at("/agents/1/decisions"))
                .isNotEmpty();
        assertThat(run.get("/frames/0?agents=").json().findValues("blackboard")).isEmpty();
        assertThat(run.get("/scene").json().at("/agents/0/sequences").toString())
                .isEqualTo(json("['light','heavy','rage','reel']"));
    }

    private RunClient stoppedBy(String scenario, String breakpoint) {
        return start("{'scenario': '%s', 'seed': 7, 'speed': 'max', 'breakpoints': [%s]}"
                        .formatted(scenario, breakpoint))
                .reach("paused");
    }
}
