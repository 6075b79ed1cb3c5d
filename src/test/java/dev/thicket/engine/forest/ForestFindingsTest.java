package dev.thicket.engine.forest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.engine.Bench;
import dev.thicket.engine.document.Findings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForestFindingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {"actions": {"a": {"durration": "1s"}}}          | /actions/a/durration | Did you mean "duration"?
            {"actions": {"a": {"game": {"clip": [1]}, "animation": "A"}}} | /actions/a/animation | belongs in "game"
            {"Actions": {}}                                  | /Actions             | Did you mean "actions"?
            {"actions": {"a": {"duration": "2 sec"}}}        | /actions/a/duration  | such as "0.5s", "500ms" or "30f"
            {"actions": {"a": {"lock": 30}}}                 | /actions/a/lock      | a duration with its unit
            {"actions": {"a": {"duration": ["2s", "1s"]}}}   | /actions/a/duration  | runs backwards
            {"actions": {"a": {"when": "health <"}}}         | /actions/a/when      | A value is missing at character 9
            {"actions": {"a": {"when": "helth < 3"}}}        | /actions/a/when      | Did you mean "health"?
            {"actions": {"a": {"when": "health and 1"}}}     | /actions/a/when      | Write &&
            {"actions": {"a": {"when": "mni(1, 2)"}}}        | /actions/a/when      | Did you mean "min"?
            {"actions": {"a": {"do": "health = event.x"}}}   | /actions/a/do        | only by reactions
            {"actions": {"a": {"tree": "gone.xml"}}}         | /actions/a/tree      | trees
            {"computed": {"two words": 1}}                   | /computed/two words  | cannot be a key
            {"selection": "Highest"}                         | /selection           | Did you mean "highest"?
            {"extends": "boss"}                              | /extends             | boss → boss
            {"extends": "bos"}                               | /extends             | Did you mean "boss"?
            {"sequences": [{"steps": []}]}                   | /sequences/0         | needs "id"
            {"sequences": [{"id": "a"}, {"id": "a"}]}        | /sequences/1/id      | Two sequences
            {"sequences": [{"id": "a", "steps": ["a"]}]}     | /sequences/0/steps/0 | write {"insert": "a"}
            {"sequences": [{"id": "a", "steps": [{}]}]}      | /sequences/0/steps/0 | exactly one of
            {"reactions": [{"on": "e", "chance": 80}]}       | /reactions/0/chance  | from 0 up to 1
            {"actions": {"slash": {}}, "sequences": [{"id": "a", "steps": ["slahs"]}]} | /sequences/0/steps/0 | Did you mean "slash"?
            {"sequences": [{"id": "a", "steps": [{"jump": "b"}]}, {"id": "b", "steps": [{"jump": "a"}]}]} | /sequences/1/steps/0/jump | a → b → a
            {"sequences": [{"id": "a", "steps": [{"choose": [{"sequence": "a", "weight": 2}]}]}]} | /sequences/0/steps/0/choose/0/weight | from there
            """)
    void namesThePlaceAndTheMendOfAnError(String forest, String pointer, String words) {
        assertThat(findings(forest).errors()).singleElement().satisfies(error -> {
            assertThat(error.place().pointer()).isEqualTo(pointer);
            assertThat(error.message()).contains(words);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {"actions": {"a": {"when": "health = 3"}}}   | To compare, write ==
            {"sequences": [{"id": "a", "maxRepeat": 2}]} | will idle
            {"reactions": [{"on": "e"}]}                 | does nothing
            {"actions": {"x": {}}, "sequences": [{"id": "a", "steps": ["x", {"jump": "a"}]}]} | loops until
            {"sequences": [{"id": "a", "steps": [{"insert": "b"}]}, {"id": "b", "cooldown": "1s"}]} | ignores the condition and the cooldown
            """)
    void warnsOfWhatRunsButIsProbablyNotMeant(String forest, String words) {
        assertThat(findings(forest).list()).singleElement().satisfies(warning -> {
            assertThat(warning.isError()).isFalse();
            assertThat(warning.message()).contains(words);
        });
    }

    @Test
    void aLoopThroughABranchIsNoMistake() {
        assertThat(findings("""
                {"actions": {"x": {}},
                 "sequences": [{"id": "a", "steps": ["x", {"choose": [{"steps": [{"jump": "a"}]}, {"steps": []}]}]}]}
                """).list()).isEmpty();
    }

    private static Findings findings(String forest) {
        Bench bench = new Bench().numbers("health").with("forests/boss", forest);
        bench.compile("forests/boss");
        return bench.findings;
    }
}
