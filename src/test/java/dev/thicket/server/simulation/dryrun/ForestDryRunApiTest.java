package dev.thicket.server.simulation.dryrun;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.ApiTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForestDryRunApiTest extends ApiTest {
    private static final String ROUTE = "/dry-runs/forest";

    @Test
    void answersWithTheTraceAndTheFinalBlackboard() {
        var answer = api.post(ROUTE, """
                {"forest": {"actions": {"slash": {"duration": "2f", "do": "swings += 1"}}, "sequences": [{"id": "main", "steps": ["slash"]}]},
                 "blackboard": {"swings": 0, "angry": true}, "ticks": 5}""").expect(200).json();

        assertThat(answer.get("performed")).hasToString("[\"slash\",\"slash\"]");
        assertThat(answer.get("blackboard")).hasToString("{\"swings\":2,\"angry\":1}");
        assertThat(answer.get("events").get(0))
                .hasToString("{\"tick\":0,\"type\":\"sequence.selected\",\"sequence\":\"main\"}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {"forest": {}}                                                        | needs "ticks"
            {"forest": {}, "ticks": 100001}                                       | limited to 100000 ticks
            {"forest": {}, "ticks": 1, "sead": 1}                                 | Did you mean "seed"?
            {"forest": {}, "ticks": 1, "seed": -1}                                | /seed
            {"forest": {}, "ticks": 1, "inputs": [{"tick": 0, "set": {"hp": 1}}]} | /inputs/0/set/hp
            {"forest": {}, "ticks": 1, "inputs": [{"tick": 0, "append": ["a"]}]}  | no action called "a"
            {"forest": {"computed": {"c": "-'x'"}}, "ticks": 1}                   | On tick 0
            """)
    void refusesAMistakeWithItsPlace(String request, String words) {
        assertThat(api.post(ROUTE, request).problem(422)).contains(words);
    }

    @Test
    void refusesAnAnswerPastItsLimit() {
        String request = """
                {"forest": {"actions": {"%1$s": {}}, "sequences": [{"id": "main", "steps": ["%1$s"]}]}, "ticks": 100000}""";

        assertThat(api.post(ROUTE, request.formatted("a".repeat(200))).problem(422))
                .contains("limit of 16777216 bytes");
    }
}
