package dev.thicket.server.batch;

import static dev.thicket.server.simulation.RunClient.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.ApiTest;
import dev.thicket.server.simulation.RunClient;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadBatchRequestsTest extends ApiTest {
    private String project;

    @BeforeEach
    void createProject() {
        project = RunClient.withDrill(api, newProject());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'runs': 0                                   | At /runs: A batch has 1 run or more
            'runs': 1000001                             | limit of 1,000,000 (thicket.batches.runs)
            'runs': 500001, 'baseline': {}              | 2 variants
            'runs': 99999999999                         | limit of 1,000,000
            'runs': '3'                                 | /runs
            'runs': 2, 'firstSeed': -1                  | At /firstSeed
            'runs': 2, 'firstSeed': 9007199254740991    | At /firstSeed
            'runs': 2, 'firstSeed': 9223372036854775807 | At /firstSeed
            'runs': 2, 'frstSeed': 1                    | Did you mean "firstSeed"?
            'runs': 2, 'baseline': {'forests/dril': 1}  | Did you mean "forests/drill"?
            'runs': 2, 'baseline': {'drill': 1}         | At /baseline/drill
            'runs': 2, 'baseline': {'forests/drill': 2} | At /baseline/forests~1drill: forests/drill has no revision 2
            'runs': 2, 'revisions': {'forests/drill': null} | At /revisions/forests~1drill
            """)
    void aBatchThatCannotBePlayedIsRefusedAndLeavesNothing(String fields, String message) {
        assertThat(refusal(fields)).contains(message);
        assertThat(api.get(project + "/batches").items()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            forests/dril   | /sequences/0/weight | 1  | 2 | 2    | Did you mean "forests/drill"?
            scenarios/long | /agents/0/heading   | 1  | 2 | 2    | does not use
            forests/drill  | /sequences/0/id     | 1  | 2 | 2    | number
            forests/drill  | /sequences/9/weight | 1  | 2 | 2    | /sequences/9
            forests/drill  | /actions/tap/duration | -1 | 2 | 2    | With the swept number at -1
            forests/drill  | /sequences/0/weight | 1  | 2 | 1    | At /sweep/steps
            forests/drill  | /sequences/0/weight | 1  | 2 | 5000 | At /sweep/steps
            forests/drill  | /sequences/0/weight | 1  | 1e999 | 2 | /sweep/to
            """)
    void aSweepThatCannotBePlayedIsRefused(
            String document, String pointer, String from, String to, int steps, String message) {
        String sweep = "{'document': '%s', 'pointer': '%s', 'from': %s, 'to': %s, 'steps': %d}"
                .formatted(document, pointer, from, to, steps);
        assertThat(refusal("'runs': 2, 'sweep': " + sweep)).contains(message);
    }

    @Test
    void errorsInDocumentsAreListedAndPutDownToTheirVariant() {
        String sound = api.get(project + "/forests/drill").text();
        api.put(project + "/forests/drill", sound.replace("[\"slam\"]", "[\"slamm\"]"))
                .expect(200);
        assertThat(refusal("'runs': 2")).contains("slamm");

        api.put(project + "/forests/drill", sound).expect(200);
        assertThat(refusal("'runs': 2, 'baseline': {'forests/drill': 2}")).contains("In the baseline", "slamm");

        api.delete(project + "/forests/drill").expect(204);
        assertThat(refusal("'runs': 2, 'revisions': {'forests/drill': 4}")).contains("deleted");
    }

    @Test
    void whatABatchDoesNotHaveIsNamed() {
        BatchClient batch = BatchClient.start(
                        api, project, "{'scenario': 'drill', 'runs': 2, 'firstSeed': 9007199254740990}")
                .finish();

        assertThat(batch.get("/runs").each("seed")).containsExactly("9007199254740990", "9007199254740991");
        assertThat(batch.get("?variant=1").problem(400)).contains("0 to 0");
        assertThat(batch.get("/runs?variant=-1").problem(400)).contains("0 to 0");
        assertThat(batch.post("/simulations", "{'seed': 3}").problem(422)).contains("9007199254740990 to");
        assertThat(batch.get("/exports/run.csv").problem(404)).contains("runs.csv");
        assertThat(batch.post("/cancel", "").problem(409)).contains("finished");
        assertThat(api.get("/batches/" + UUID.randomUUID()).problem(404)).contains("no batch");
        assertThat(api.get("/batches/last").problem(404)).contains("no batch");
    }

    private String refusal(String fields) {
        return api.post(project + "/batches", json("{'scenario': 'drill', " + fields + "}"))
                .problem(422);
    }
}
