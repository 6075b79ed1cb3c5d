package dev.thicket.server.simulation.dryrun;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.ApiTest;
import org.junit.jupiter.api.Test;

class OddsApiTest extends ApiTest {
    @Test
    void showsEachChanceAndWhereThereIsNoMove() {
        String project = newProject();
        api.put(project + "/forests/ogre", """
                {"computed": {"far": "target.distance > 6"}, "actions": {"hit": {}},
                 "sequences": [{"id": "smash", "when": "target.distance < 3", "weight": 3, "steps": ["hit"]},
                               {"id": "kick", "when": "target.distance < 3", "steps": ["hit"]},
                               {"id": "leap", "when": "far", "steps": ["hit"]}]}""").expect(201);

        var odds = api.post(
                        project + "/odds",
                        "{\"forest\": \"ogre\", \"key\": \"target.distance\", \"from\": 0, \"to\": 8, \"steps\": 2}")
                .expect(200)
                .json();

        assertThat(odds.get("samples").values())
                .map(sample -> sample.get("chances").toString())
                .containsExactly("{\"smash\":0.75,\"kick\":0.25}", "{}", "{\"leap\":1.0}");
        assertThat(odds.get("keys").values())
                .map(key -> key.get("name").asString())
                .containsExactly("target.distance", "far");
    }

    @Test
    void takesTheOtherKeysFromTheOpeningOfAFight() {
        var odds = api.post(
                        copyOfPractice() + "/odds",
                        "{\"forest\": \"boss\", \"key\": \"target.distance\", \"from\": 1, \"to\": 12, \"steps\": 1}")
                .expect(200)
                .json();

        assertThat(odds.at("/samples/0/chances").propertyNames())
                .contains("combo")
                .doesNotContain("acquire", "charge");
        assertThat(odds.at("/samples/1/chances").propertyNames())
                .contains("charge")
                .doesNotContain("combo");
    }

    @Test
    void namesAMistakeInTheDraftOrTheKey() {
        assertThat(api.post(copyOfPractice() + "/odds", "{\"forest\": \"boss\", \"key\": \"target.distanse\"}")
                        .problem(422))
                .contains("Did you mean \"target.distance\"?");
        assertThat(api.post(copyOfPractice() + "/odds", "{\"forest\": \"boss\", \"text\": \"{\"}")
                        .problem(422))
                .contains("forests/boss", "ends too soon");
    }
}
