package dev.thicket.world.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.world.Dojo;
import dev.thicket.world.TestProject;
import dev.thicket.world.TestRun;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioFindingsTest {
    private static final TestProject WALLED = Dojo.walled(Dojo.PROJECT);

    /** Single quotes stand for double ones. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            scenarios/dojo | [12, 10]        | [14.5, 10]     | /agents/1/position | is inside the obstacle 'wall'
            scenarios/dojo | [12, 10]        | [41, 10]       | /agents/1/position | outside the arena
            scenarios/dojo | [12, 10]        | [13.9, 10]     | /agents/1/position | its body is inside
            scenarios/dojo | [12, 10]        | [13.6, 10]     | /agents/1/position | will be pushed off
            scenarios/dojo | 'blue'          | 'bleu'         | /agents/1/faction  | Did you mean 'blue'?
            scenarios/dojo | 'name': 'bob'   | 'name': 'ann'  | /agents/1/name     | already called 'ann'
            scenarios/dojo | 'hall'          | 'hal'          | /arena             | Did you mean 'hall'?
            scenarios/dojo | 'target': 'bob' | 'target': 'bo' | /timeline/0/target | Did you mean 'bob'?
            scenarios/dojo | '0s', 'type': 'order', 'agent': 'ann' | '61s', 'type': 'order', 'agent': 'ann' | /timeline/0/at | over by then
            scenarios/dojo | [10, 10] | [10, 10], 'count': 5000           | /agents           | 5001 agents, and the limit is 5000
            scenarios/dojo | [10, 10] | [10, 10], 'set': {'nerv': 1}      | /agents/0/set/nerv | Did you mean 'nerve'?
            scenarios/dojo | [10, 10] | [10, 10], 'set': {'friend': 'bo'} | /agents/0/set/friend | Did you mean 'bob'?
            scenarios/dojo | [10, 10] | [10, 10], 'controls': [{'key': 'J', 'sequence': 'rsh'}] | /agents/0/controls/0/sequence | 'rush'?
            scenarios/dojo | '60s' | '60s', 'endings': [{'agent': 'ann', 'when': 'nerve = 1'}] | /endings/0/when | may only look
            scenarios/dojo | [10, 10] | [10, 10], 'heading': 90 | /agents/0/heading | For 90 degrees, write 1.571
            scenarios/dojo | 'attack', 'target': 'bob' | 'follow', 'target': 'bob' | /timeline/0/order | a transition on 'command.follow'
            arenas/hall    | [15, 6], [15, 14] | [15, 14], [15, 6] | /obstacles/0/points | crosses itself at (14.5, 10)
            arenas/hall    | [15, 6], [15, 14] | [14, 7], [14, 8]  | /obstacles/0/points | all its corners on one line
            arenas/hall    | [15, 6], [15, 14] | [14, 6]           | /obstacles/0/points | three different corners
            arenas/hall    | [38, 2]           | [14.5, 7]         | /routes/lap/1       | is inside the obstacle 'wall'
            arenas/hall    | [[2, 2], [38, 2]] | []                | /routes/lap         | has no waypoints
            factions/sides | 'default' | 'relations': {'red': {'blu': 'friendly'}}, 'default' | /relations/red/blu | 'blue'?
            factions/sides | 'red': {} | 'red': {'colour': 'url(x)'} | /factions/red/colour | a colour such as
            bodies/pupil   | 'walkSpeed' | 'walkSped' | /foot/walkSped | Did you mean 'walkSpeed'?
            forests/pupil  | 'attack': {} | 'attack': {}, 'heal': {} | /actions/charge/heal | makes one move
            forests/pupil  | 'minRange': 4 | 'minRange': 4, 'range': 3 | /actions/keepAway/range | No distance is in range
            forests/pupil  | 'duration': '60f', 'block' | 'block' | /actions/guard | drops after one tick
            forests/pupil  | 'slowCut': { | 'slowCut': {'chainAt': '30f', | /actions/slowCut/chainAt | during its wind-up
            """)
    void aMistakeIsNamedOnceWithItsPlace(String document, String old, String edited, String pointer, String message) {
        List<String> findings = new ArrayList<>(
                WALLED.edit(document + ".json", quoted(old), quoted(edited)).findings("dojo"));
        findings.removeAll(WALLED.findings("dojo"));

        assertThat(findings).singleElement().asString().contains(document + " at " + pointer + " ", quoted(message));
    }

    private static String quoted(String text) {
        return text.replace('\'', '"');
    }

    @Test
    void aForestThatAsksMoreOfABodyThanItHasIsReported() {
        List<String> findings = Dojo.PROJECT.with("bodies/pupil.json", "{}").findings("dojo");

        assertThat(findings)
                .anySatisfy(finding -> assertThat(finding).contains("/agents/0/body", "\"fighter\" section"));
        assertThat(findings).anySatisfy(finding -> assertThat(finding).contains("/agents/0/body", "\"foot\" section"));
    }

    @Test
    void aGroupStandsInRowsAcrossItsHeading() {
        TestRun run = Dojo.start(Dojo.PROJECT
                .edit(Dojo.SCENARIO, "[10, 10]", "[5, 10], \"count\": 6, \"columns\": 3, \"spacing\": 2")
                .edit(Dojo.SCENARIO, "\"target\": \"ann\"", "\"target\": \"ann-6\""));

        assertThat(run.world.bodies())
                .extracting(body -> body.name() + " " + (int) body.x() + " " + (int) body.y())
                .startsWith("ann-1 6 12", "ann-2 6 10", "ann-3 6 8", "ann-4 4 12", "ann-5 4 10", "ann-6 4 8");
        assertThat(run.step(1).events("order.given")).hasSize(7);
    }
}
