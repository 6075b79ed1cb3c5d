package dev.thicket.world.melee;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.thicket.world.Dojo;
import dev.thicket.world.TestProject;
import dev.thicket.world.TestRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeleeNodesTest {
    private static TestProject annRuns(String nodes) {
        return Dojo.apart(6)
                .with("trees/ann.xml", """
                        <root BTCPP_format="4"><BehaviorTree ID="Ann"><Sequence>%s<Sleep msec="60000"/></Sequence></BehaviorTree></root>""".formatted(nodes))
                .edit(Dojo.SCENARIO, "[10, 10], \"forest\": \"pupil\"", "[10, 10], \"tree\": \"ann.xml\"");
    }

    @Test
    void aTreeRunsIntoRangeStrikesAndBacksOff() {
        TestRun run = Dojo.start(annRuns("""
                <RunIntoRange range="2.05" gait="sprint"/>
                <MeleeAttack name="jab" windUp="5f" active="1f" recovery="4f" damage="12.5" staminaCost="10"/>
                <MoveOnFoot gait="backOff" duration="1s"/>""")).step(200);

        assertThat(run.events("hit").get(0).toMap()).containsEntry("tick", 45L).containsEntry("action", "jab");
        assertThat(run.body("bob").health()).isEqualTo(87.5);
        assertThat(run.body("ann").x()).isCloseTo(12.5, within(0.01));
    }

    @Test
    void aGuardDropsAfterItsDuration() {
        TestRun run = Dojo.start(annRuns("<MeleeBlock duration=\"30f\"/>"));
        Dojo.perform(Dojo.perform(run, "bob", "knife"), "bob", "knife").step(90);

        assertThat(run.values("bob", "hit", "outcome")).containsExactly("blocked", "hit");
    }

    @Test
    void forcingANodeHaltsItsMove() {
        TestRun run = Dojo.start(annRuns("<MeleeThrow/><MeleeDodge/>")).step(5);
        run.command(
                        "{'type': 'force', 'agent': 'ann', 'document': 'trees/ann.xml', 'tree': 'Ann', 'node': 1, 'status': 'success'}")
                .step(60);

        assertThat(run.events("projectile.thrown")).isEmpty();
        assertThat(run.values("ann", "move.started", "kind")).containsExactly("throw", "dodge");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            <MeleeAttack windUp='20'/>      | a duration with its unit
            <MeleeAttack damage='-1'/>      | a number from 0
            <MeleeAttack damage='lots'/>    | damage
            <MeleeAttack damage='{nerve}'/> | not a key in braces
            <MoveOnFoot gait='sprnt'/>      | Did you mean "sprint"?
            <RunIntoRange minRange='3'/>    | no distance in range
            """)
    void aBadPortIsAFinding(String node, String message) {
        assertThat(annRuns(node).findings("dojo"))
                .filteredOn(finding -> finding.startsWith("trees/ann.xml"))
                .singleElement()
                .asString()
                .contains(message);
    }
}
