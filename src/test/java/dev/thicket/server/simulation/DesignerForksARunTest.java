package dev.thicket.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.sandbox.Drill;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DesignerForksARunTest extends DrillApiTest {
    private static final String POKE = "{'type': 'event', 'agent': 'left', 'event': 'poke'}";

    @Test
    void anUnchangedForkRepeatsItsParentCommandsAndAllAndOutlivesIt() {
        RunClient parent = paused().step(200);
        parent.command(POKE);
        parent.step(400).command(POKE);
        List<JsonNode> events = parent.finish().events();
        JsonNode frame = parent.get("/frames/201").json();

        RunClient fork = parent.fork("{'tick': 300, 'speed': 'max'}").reach("finished");
        assertThat(fork.get("/divergence").json().required("status").asString()).isEqualTo("identical");
        api.delete(parent.path()).expect(204);

        assertThat(fork.events()).isEqualTo(events);
        assertThat(fork.get("/frames/201").json()).isEqualTo(frame);
        assertThat(fork.get("/divergence").problem(404)).contains("deleted");
        assertThat(fork.fork("{'tick': 0, 'speed': 'max'}").reach("finished").events())
                .isEqualTo(events);
        assertThat(fork.fork("{'tick': " + Drill.LAST_TICK + "}")
                        .reach("finished")
                        .events())
                .isEqualTo(events);
    }

    @Test
    void aForkOfALiveRunWaitsAtItsTickAndMayDropLaterCommands() {
        RunClient parent = paused().step(100);
        parent.command(POKE);
        parent.step(100);

        RunClient fork = parent.fork("{'tick': 100, 'paused': true, 'laterCommands': 'drop'}");

        assertThat(fork.tick()).isEqualTo(100);
        assertThat(fork.describe().at("/parent/id").asString()).isEqualTo(parent.id());
        assertThat(fork.events()).isEqualTo(parent.events("?toTick=100"));
        assertThat(fork.get("/divergence").json().required("status").asString()).isEqualTo("undecided");
        assertThat(fork.finish().events()).isEqualTo(finished().events());
        assertThat(fork.get("/divergence").json().required("tick").asInt()).isEqualTo(101);
    }

    @Test
    void aChangedValueShowsWhereTheRunsFirstDiffer() {
        RunClient parent = finished();

        RunClient fork = parent.fork("""
                {'tick': 300, 'speed': 'max', 'commands': [{'type': 'set', 'agent': 'right', 'values': {'anger': 9}}]}""").reach("finished");

        JsonNode divergence = fork.get("/divergence").json();
        int shared = divergence.at("/event/seq").asInt() - 1;
        assertThat(divergence.required("tick").asInt()).isBetween(301, 330);
        assertThat(divergence.at("/event/agent").asString()).isEqualTo("right");
        assertThat(fork.events().subList(0, shared)).isEqualTo(parent.events().subList(0, shared));
        assertThat(fork.events().get(shared)).isEqualTo(divergence.required("event"));
        assertThat(parent.events().get(shared))
                .isEqualTo(divergence.required("otherEvent"))
                .isNotEqualTo(divergence.required("event"));
    }

    @Test
    void aForkTakesUpEditsAndKeepsItsPastOnTheOldDocuments() {
        RunClient parent = finished();
        api.put(project + "/forests/drill", Drill.FOREST.replace("\"weight\": 3", "\"weight\": 0"))
                .expect(200);

        RunClient fork = parent.fork("{'tick': 600, 'speed': 'max', 'revisions': 'latest'}")
                .reach("finished");

        assertThat(fork.events("?toTick=600")).isEqualTo(parent.events("?toTick=600"));
        assertThat(fork.get("/frames/600").json())
                .isEqualTo(parent.get("/frames/600").json());
        assertThat(fork.events("?fromTick=601&type=sequence.selected"))
                .isNotEmpty()
                .allMatch(event -> event.required("sequence").asString().equals("heavy"));
        assertThat(fork.describe().required("changedDocuments")).isEmpty();
        assertThat(fork.fork("{'tick': 100, 'speed': 'max'}").reach("finished").events())
                .isEqualTo(fork.events());
    }

    @Test
    void editsThatTheRunCannotTakeUpAreExplained() {
        RunClient parent = paused().step(100);
        parent.command("{'type': 'override', 'agent': 'left', 'sequence': 'rage'}");
        parent.step(10);
        String latest = "{'tick': 50, 'paused': true, 'revisions': 'latest'}";

        api.put(project + "/forests/drill", Drill.FOREST.replace("rage", "fury"))
                .expect(200);
        assertThat(parent.post("/forks", latest).problem(409))
                .contains("tick 101", "rage", "without the later commands");
        parent.fork(latest.replace("}", ", 'laterCommands': 'drop'}"));

        api.put(
                project + "/scenarios/drill",
                Drill.documents().get("scenarios/drill").replace("\"arena\"", "\"tickRate\": 30, \"arena\""));
        assertThat(parent.post("/forks", latest).problem(409)).contains("tickRate");

        api.delete(project + "/forests/drill").expect(204);
        assertThat(parent.post("/forks", latest).problem(422)).contains("drill");
    }
}
