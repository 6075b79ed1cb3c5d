package dev.thicket.server.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.ApiTest;
import dev.thicket.server.Reply;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DesignerTidiesAProjectTest extends ApiTest {
    private static final String FOREST = """
            {"computed": {"hurt": "rage > 2"},
             "actions": {"roar": {"when": "hurt && rgae > 0", "do": "rage += 1"}},
             "reactions": [{"on": "gong"}]}""";
    private static final String TREE = """
            <root BTCPP_format="4"><BehaviorTree ID="Main">
              <Sequence>
                <Script code="calm := 1"/>
                <ScriptCondition code="calm &amp;&amp; Rage == 0"/>
              </Sequence>
            </BehaviorTree></root>""";

    private String project;

    @Test
    void renamesEveryDocumentAndKeyAndBreaksNothing() {
        project = copyOfPractice();
        int findings = api.get(project + "/findings").items().size();

        for (JsonNode key : api.get(project + "/keys").items()) {
            if (key.has("document")) {
                rename(
                                "key",
                                key.get("document").asString(),
                                key.get("name").asString(),
                                "my_" + key.get("name").asString())
                        .expect(200);
            }
        }
        for (JsonNode document : api.get(project + "/documents").items()) {
            rename(
                            "document",
                            document.get("document").asString(),
                            "",
                            "moved/" + document.get("name").asString())
                    .expect(200);
        }

        assertThat(api.get(project + "/findings").items())
                .as(() -> api.get(project + "/findings").text())
                .hasSize(findings);
        assertThat(api.get(project + "/documents").each("name")).allMatch(name -> name.startsWith("moved/"));
        assertThat(api.get(project + "/blackboards/moved/boss").text()).contains("\"my_guardChance\"");
    }

    @Test
    void aRenameIsAnsweredWithWhatItChangedAndARefusedOneChangesNothing() {
        startABoss();

        assertThat(rename("document", "forests/boss", "", "Boss").each("document"))
                .containsExactly("forests/boss", "forests/Boss", "brains/boss");
        api.put(project + "/forests/minion", "{}");
        List<String> before = api.get(project + "/documents").each("etag");

        rename("document", "forests/Boss", "", "minion").problem(409);
        rename("document", "forests/Boss", "", "Minion").problem(409);
        rename("document", "forests/Boss", "", "a?").problem(422);
        rename("document", "forests/boss", "", "other").problem(404);
        rename("key", "blackboards/boss", "rage", "hurt").problem(409);
        rename("action", "forests/Boss", "raor", "shout").problem(422);
        assertThat(api.get(project + "/documents").each("etag")).isEqualTo(before);
    }

    @Test
    void asksWhereThingsAreUsed() {
        startABoss();

        assertThat(api.get(project + "/uses/forests/boss").each("document")).containsExactly("brains/boss");
        assertThat(api.get(project + "/uses/blackboards/boss?what=key&called=rage")
                        .each("pointer"))
                .containsExactly("/computed/hurt", "/actions/roar/do");
        String draft = """
                {"actions": {"a, b": {}, "c": {}}, "sequences": [{"id": "s", "steps": ["c", "a, b"]}]}""";
        assertThat(api.post(project + "/uses/forests/new?at=/actions/a,%20b", draft)
                        .each("pointer"))
                .containsExactly("/sequences/0/steps/1");
        assertThat(api.get(project + "/uses/forests/boss?what=port&called=to").problem(400))
                .contains("\"of\"");
    }

    @Test
    void findsTextWithThePartThatHoldsIt() {
        startABoss();

        Reply hits = api.get(project + "/search?q=RAGE");
        assertThat(hits.each("pointer"))
                .containsExactly("/keys/rage", "/computed/hurt", "/actions/roar/do", "/trees/0/root/children/1");
        assertThat(hits.each("line")).containsExactly("1", "1", "2", "4");
        assertThat(api.get(project + "/search?q=calm%20%26%26").each("text"))
                .containsExactly("<ScriptCondition code=\"calm &amp;&amp; Rage == 0\"/>");
        assertThat(api.get(project + "/search?q=wait.x").each("document"))
                .containsExactly("brains/boss", "trees/wait.xml");
        assertThat(api.get(project + "/search?q=.*").items()).isEmpty();
        assertThat(api.get(api.get(project + "/search?q=rage&limit=3")
                                .json()
                                .get("next")
                                .asString())
                        .items())
                .hasSize(1);
    }

    @Test
    void seesWhoReadsAndWhoWritesEachKey() {
        startABoss();

        assertThat(uses("rage"))
                .containsExactly("forests/boss/computed/hurt reads", "forests/boss/actions/roar/do reads writes");
        assertThat(uses("hurt"))
                .containsExactly("forests/boss/computed/hurt writes", "forests/boss/actions/roar/when reads");
        assertThat(uses("calm"))
                .containsExactly(
                        "trees/wait.xml/trees/0/root/children/0/attributes/code writes",
                        "trees/wait.xml/trees/0/root/children/1/attributes/code reads");
    }

    @Test
    void isOfferedTheWordsThatMeanSomethingInADocument() {
        startABoss();
        api.put(project + "/blackboards/bot", "{\"keys\": {\"fear\": {\"type\": \"number\"}}}");

        JsonNode words = api.get(project + "/vocabulary?document=forests/boss")
                .expect(200)
                .json();

        assertThat(words.get("keys").findValuesAsString("name"))
                .contains("rage", "hurt", "calm", "target.distance")
                .doesNotContain("fear", "rgae");
        assertThat(words.get("functions").findValuesAsString("name")).contains("since", "clamp");
        assertThat(words.get("events").valueStream().map(JsonNode::asString))
                .contains("gong", "target.heal", "tree.success");
        assertThat(api.get(project + "/vocabulary?document=forests/unsaved")
                        .json()
                        .get("keys")
                        .findValuesAsString("name"))
                .contains("rage", "fear");
    }

    private void startABoss() {
        project = newProject();
        api.put(project + "/blackboards/boss", "{\"keys\": {\"rage\": {\"type\": \"number\"}}}");
        api.put(project + "/forests/boss", FOREST);
        api.put(project + "/trees/wait.xml", TREE);
        api.put(
                project + "/brains/boss",
                "{\"blackboard\": \"boss\", \"states\": [{\"id\": \"a\", \"forest\": \"boss\"}, {\"id\": \"b\", \"tree\": \"wait.xml\"}]}");
    }

    private Reply rename(String what, String document, String from, String to) {
        return api.post(
                project + "/renames",
                "{\"what\": \"%s\", \"document\": \"%s\", \"from\": \"%s\", \"to\": \"%s\"}"
                        .formatted(what, document, from, to));
    }

    private List<String> uses(String name) {
        return api.get(project + "/keys").items().stream()
                .filter(key -> key.get("name").asString().equals(name))
                .flatMap(key -> key.get("uses").valueStream())
                .map(use -> use.get("document").asString()
                        + use.get("pointer").asString()
                        + (use.get("reads").asBoolean() ? " reads" : "")
                        + (use.get("writes").asBoolean() ? " writes" : ""))
                .toList();
    }
}
