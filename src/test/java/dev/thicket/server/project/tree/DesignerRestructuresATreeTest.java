package dev.thicket.server.project.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.ApiTest;
import dev.thicket.server.Reply;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class DesignerRestructuresATreeTest extends ApiTest {
    private static final JsonMapper JSON = JsonMapper.builder().build();
    private static final String FILE = "trees/guard.xml";
    private static final String GUARD = """
            <root>
              <BehaviorTree ID="Guard"><SequenceStar><AlwaysSuccess/><AlwaysFailure/></SequenceStar></BehaviorTree>
            </root>""";

    private String projectWithAGuard() {
        String project = newProject();
        api.put(project + "/" + FILE, GUARD, "Content-Type", "application/xml").expect(201);
        return project + "/tree-changes/";
    }

    private Reply post(String route, Map<String, Object> body) {
        return api.post(route, JSON.writeValueAsString(body));
    }

    @Test
    void aDraftGetsItsEditsOrTheReasonForNone() {
        String changes = projectWithAGuard();
        JsonNode view = post("/conversions/tree", Map.of("xml", GUARD))
                .expect(200)
                .json()
                .get("view");
        String node = "/trees/0/root/children/1";

        JsonNode edits = post(changes + "extract", Map.of("document", FILE, "view", view, "node", node, "name", "Fail"))
                .expect(200)
                .json()
                .get("edits");
        assertThat(edits.findValuesAsString("pointer"))
                .containsExactly(node, "/trees/1", "/attributes/main_tree_to_execute");
        assertThat(edits.at("/1/value/root/type").asString()).isEqualTo("AlwaysFailure");

        Reply refused = post(changes + "inline", Map.of("document", FILE, "view", view, "node", node))
                .expect(422);
        assertThat(refused.json().get("detail").asString()).isEqualTo("Select the subtree to inline.");
        post(changes + "inline", Map.of("document", FILE, "view", view, "node", "nowhere"))
                .expect(422);
        post(changes + "inline", Map.of("document", FILE, "view", Map.of("trees", 3), "node", node))
                .expect(422);
        post(changes + "inline", Map.of("document", "brains/guard", "view", view, "node", node))
                .expect(422);
    }

    @Test
    void aFileOrItsDraftIsConvertedWithoutBeingStored() {
        String route = projectWithAGuard() + "format-4";
        JsonNode draft = post(route, Map.of("document", FILE, "xml", GUARD.replace("Star", "")))
                .expect(200)
                .json();
        assertThat(draft.get("differences")).isEmpty();

        JsonNode stored = post(route, Map.of("document", FILE)).expect(200).json();
        assertThat(stored.at("/files/0/before").asString()).isEqualTo(GUARD);
        assertThat(stored.at("/files/0/after").asString()).contains("BTCPP_format=\"4\"", "<SequenceWithMemory>");
        assertThat(stored.at("/differences/0/pointer").asString()).isEqualTo("/trees/0/root");

        post(route, Map.of("document", FILE, "xml", "<root><Torn>")).expect(422);
        post(route, Map.of("document", "trees/missing.xml")).expect(404);
    }
}
