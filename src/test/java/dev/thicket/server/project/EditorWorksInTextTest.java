package dev.thicket.server.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.ApiTest;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An editor gets text and sends text, and the server keeps the file in its own encoding. */
class EditorWorksInTextTest extends ApiTest {
    private static final Charset CYRILLIC = Charset.forName("windows-1251");
    private static final String TREE = """
            <?xml version="1.0" encoding="windows-1251"?>
            <root BTCPP_format="4"><BehaviorTree ID="Main"><AlwaysSuccess name="Страж"/></BehaviorTree></root>
            """;
    private static final String EDITED = TREE.replace("Страж", "Дозор");

    private static String json(Object value) {
        return JsonMapper.shared().writeValueAsString(value);
    }

    @Test
    void aFileInACodePageIsEditedCheckedDownloadedAndSaved() {
        String project = newProject();
        String tree = project + "/trees/guard.xml";
        api.send("PUT", tree, TREE.getBytes(CYRILLIC), "Content-Type", "application/xml")
                .expect(201);
        assertThat(api.get(tree, "Accept", "text/plain").text()).isEqualTo(TREE);

        JsonNode view =
                api.post("/conversions/tree", json(Map.of("xml", TREE))).json().required("view");
        String edit = json(Map.of("xml", TREE, "view", view)).replace("\"name\":\"Страж\"", "\"name\":\"Дозор\"");
        assertThat(api.post("/conversions/tree", edit).json().required("xml").asString())
                .isEqualTo(EDITED);

        byte[] text = EDITED.getBytes(UTF_8);
        assertThat(api.send("POST", project + "/findings/trees/guard.xml?text=true", text, "Content-Type", "text/plain")
                        .each("severity"))
                .containsExactly("warning");
        assertThat(api.send("POST", project + "/files/trees/guard.xml", text, "Content-Type", "text/plain")
                        .bytes())
                .isEqualTo(EDITED.getBytes(CYRILLIC));
        api.send("PUT", tree + "?text=true", text, "Content-Type", "text/plain").expect(200);
        assertThat(api.get(tree, "Accept", "application/xml").bytes()).isEqualTo(EDITED.getBytes(CYRILLIC));

        assertThat(api.send("PUT", tree + "?text=true", TREE.getBytes(CYRILLIC), "Content-Type", "text/plain")
                        .problem(422))
                .contains("not valid UTF-8");
    }

    @Test
    void textInAListOfChangesReadsBackWhateverItDeclares() {
        String project = newProject();
        var put = Map.of("op", "put", "document", "trees/guard.xml", "text", TREE);
        api.post(project + "/changes", json(Map.of("changes", List.of(put)))).expect(200);
        assertThat(api.get(project + "/trees/guard.xml", "Accept", "text/plain").text())
                .isEqualTo(TREE);
    }

    @Test
    void textInAListOfChangesCanKeepTheMark() {
        String project = newProject();
        api.put(project + "/forests/boss", "\ufeff{}").expect(201);
        var put = Map.of("op", "put", "document", "forests/boss", "text", "{ }", "keepMark", true);
        api.post(project + "/changes", json(Map.of("changes", List.of(put)))).expect(200);
        assertThat(api.get(project + "/forests/boss").bytes()).isEqualTo("\ufeff{ }".getBytes(UTF_8));
    }

    @Test
    void theHistoryOfARenamedDocumentSaysWhereItWent() {
        String project = newProject();
        api.put(project + "/forests/boss", "{}").expect(201);
        api.post(project + "/renames", json(Map.of("what", "document", "document", "forests/boss", "to", "act1/ogre")))
                .expect(200);
        assertThat(api.get(project + "/history/forests/boss").items())
                .map(revision -> revision.path("renamedTo").asString(""))
                .containsExactly("act1/ogre", "");
    }
}
