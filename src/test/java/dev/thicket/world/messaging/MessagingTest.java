package dev.thicket.world.messaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thicket.world.TestProject;
import dev.thicket.world.TestRun;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MessagingTest {
    private static final TestProject CAMP = TestProject.PRACTICE
            .with(
                    "blackboards/notes.json",
                    "{\"keys\": {\"heard\": {\"type\": \"number\"}, \"number\": {\"type\": \"number\"}}}")
            .with("forests/listen.json", """
                    {"reactions": [{"on": "message.count", "do": "heard = heard * 10 + event.digit"}],
                     "actions": {"wait": {"duration": "60s"}}, "sequences": [{"id": "wait", "steps": ["wait"]}]}""")
            .with("forests/speak.json", """
                    {"actions": {"speak": {"send": {"message": "count", "radius": 20, "data": {"digit": "number"}}, "duration": "60s"}},
                     "sequences": [{"id": "speak", "steps": ["speak"]}]}""")
            .with("scenarios/camp.json", """
                    {"arena": "airfield", "factions": "frontier", "agents": [
                      {"name": "zed", "body": "hijacker", "faction": "rangers", "position": [10, 10], "forest": "speak", "blackboard": "notes", "set": {"number": 2}},
                      {"name": "near", "body": "hijacker", "faction": "rangers", "position": [20, 10], "forest": "listen", "blackboard": "notes"},
                      {"name": "far", "body": "hijacker", "faction": "rangers", "position": [60, 10], "forest": "listen", "blackboard": "notes"},
                      {"name": "spy", "body": "hijacker", "faction": "raiders", "position": [15, 15], "forest": "listen", "blackboard": "notes"},
                      {"name": "abe", "body": "hijacker", "faction": "rangers", "position": [10, 14], "forest": "speak", "blackboard": "notes", "set": {"number": 1}}]}""");

    private final TestRun run = CAMP.start("camp", 0);

    private double heard(String agent) {
        return ((Number) run.body(agent).agent().blackboard().values().get("heard")).doubleValue();
    }

    @Test
    void aCallReachesAlliesInItsRadiusOnTheNextTickInTheOrderOfSendersNames() {
        while (run.events("message.sent").isEmpty() && run.world.tick() < 5) {
            run.step(1);
        }
        assertThat(run.events("message.sent")).hasSize(2);
        assertThat(run.events("message.received")).isEmpty();

        run.step(1);
        assertThat(run.values("near", "message.received", "from")).containsExactly("abe", "zed");
        assertThat(Stream.of("near", "far", "spy").map(this::heard)).containsExactly(12.0, 0.0, 0.0);
    }

    @Test
    void aCommandSendsToAnyOneAgentAndTakesATickToo() {
        run.step(5)
                .command("{'type': 'message', 'message': 'count', 'to': 'spy', 'data': {'digit': 7}}")
                .step(1);
        assertThat(heard("spy")).isEqualTo(0.0);

        run.step(1);
        assertThat(heard("spy")).isEqualTo(7.0);
    }

    @Test
    void aCommandForNobodyIsRefused() {
        assertThatThrownBy(() -> run.command("{'type': 'message', 'message': 'count'}"))
                .hasMessageContaining("needs \"to\"");
        assertThatThrownBy(() -> run.command("{'type': 'message', 'message': 'count', 'to': 'spie'}"))
                .hasMessageContaining("spy");
    }
}
