package dev.thicket.server.project.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.ApiTest;
import dev.thicket.server.Reply;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class TeamBringsItsGrootFilesTest extends ApiTest {
    private static final JsonMapper JSON = JsonMapper.builder().build();
    private static final String GUARD = """
            <root BTCPP_format="4">
              <include path="../palette.xml"/>
              <BehaviorTree ID="Guard">
                <!-- Never faster than 2. -->
                <Cooldown msec="500"><Fly speed="2"/></Cooldown>
              </BehaviorTree>
            </root>
            """;
    private static final String PALETTE = """
            <root BTCPP_format="4"><TreeNodesModel>
              <Action ID="Fly"><input_port name="speed" type="float" default="1">Metres a second</input_port></Action>
              <Action ID="Unused"/>
            </TreeNodesModel></root>""";

    private String projectWithAGuard() {
        String project = newProject();
        api.put(project + "/trees/gate/guard.xml", GUARD, "Content-Type", "application/xml")
                .expect(201);
        api.put(project + "/trees/palette.xml", PALETTE, "Content-Type", "application/xml")
                .expect(201);
        return project;
    }

    @Test
    void itsOwnNodesJoinThePaletteAndRunOnceTheyHaveStandIns() {
        String project = projectWithAGuard();
        Reply types = api.get(project + "/node-types").expect(200);
        assertThat(types.each("id")).contains("Sequence", "Cooldown", "Fly", "Guard");
        JsonNode fly = types.items().get(types.each("id").indexOf("Fly"));
        assertThat(fly.get("document").asString()).isEqualTo("trees/palette.xml");
        assertThat(fly.at("/ports/0")).isEqualTo(JSON.readTree("""
                {"name": "speed", "direction": "input", "type": "float", "default": "1", "required": false, "help": "Metres a second"}"""));

        assertThat(api.get(project + "/findings").each("message"))
                .singleElement()
                .asString()
                .contains("stand-in");
        api.put(project + "/stand-ins/game", "{\"nodes\": {\"Fly\": {\"duration\": \"1s\"}}}")
                .expect(201);
        assertThat(api.get(project + "/findings").items()).isEmpty();
    }

    @Test
    void aDraftIsConvertedBothWaysWithoutBeingStored() {
        ObjectNode draft = (ObjectNode) api.post("/conversions/tree", JSON.writeValueAsString(Map.of("xml", GUARD)))
                .expect(200)
                .json();
        ((ObjectNode) draft.at("/view/trees/0/root/attributes")).put("msec", "900");
        assertThat(api.post("/conversions/tree", draft.toString())
                        .expect(200)
                        .json()
                        .get("xml")
                        .asString())
                .isEqualTo(GUARD.replace("500", "900"));
        assertThat(api.post("/conversions/tree", "{\"xml\": \"<root>\\n <Oops></root>\"}")
                        .problem(422))
                .contains("line 2, column 8");
    }

    @Test
    void aTreeAsDeepAsCanBeReadSurvivesItsView() {
        String path = newProject() + "/trees/deep.xml";
        String xml = "<root><BehaviorTree>" + "<Inverter>".repeat(496) + "</Inverter>".repeat(496)
                + "</BehaviorTree></root>";
        api.put(path, xml, "Content-Type", "application/xml").expect(201);
        api.put(path, api.get(path, "Accept", "application/json").expect(200).text())
                .expect(200);
        assertThat(api.get(path, "Accept", "application/xml").text()).isEqualTo(xml);
    }

    @Test
    void aBrainsTreesLeaveUnchangedWithAPaletteOfTheNodesThatTheyUse() throws IOException {
        String project = projectWithAGuard();
        api.put(project + "/trees/spare.xml", GUARD, "Content-Type", "application/xml")
                .expect(201);
        api.put(
                        project + "/brains/guard",
                        "{\"initial\": \"On\", \"states\": [{\"id\": \"On\", \"tree\": \"gate/guard.xml\"}]}")
                .expect(201);
        Map<String, String> files = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(
                api.get(project + "/groot-export/brains/guard").expect(200).bytes()))) {
            for (ZipEntry file = zip.getNextEntry(); file != null; file = zip.getNextEntry()) {
                files.put(file.getName(), new String(zip.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        assertThat(files)
                .containsOnlyKeys("guard.btproj", "guard.md", "gate/guard.xml", "palette.xml")
                .containsEntry("gate/guard.xml", GUARD);
        assertThat(files.get("guard.btproj"))
                .contains(
                        "<include path=\"gate/guard.xml\"/>",
                        "<Decorator ID=\"Cooldown\">",
                        "name=\"msec\" type=\"unsigned int\"",
                        "name=\"speed\" type=\"float\"")
                .doesNotContain("Unused", "palette.xml");
        api.get(project + "/groot-export/brains/gard").problem(404);
    }

    @Test
    void anExportComesBackWithNoFindingOrIsRefusedWithItsReason() {
        String project = newProject();
        String tree =
                "<root BTCPP_format='4'><BehaviorTree ID='Main'><Fly speed='{pace}' _skipIf='pace == SLOW'/></BehaviorTree></root>";
        api.put(project + "/trees/trees/fly.xml", tree, "Content-Type", "application/xml")
                .expect(201);
        api.put(project + "/blackboards/air/bird", "{\"keys\": {\"pace\": {\"type\": \"number\"}}}")
                .expect(201);
        api.put(project + "/enums/game", "{\"enums\": {\"Pace\": {\"values\": {\"SLOW\": 1}}}}")
                .expect(201);
        api.put(project + "/stand-ins/game", "{\"nodes\": {\"Fly\": {}}}").expect(201);
        String export = project + "/groot-export/trees/trees/fly.xml";

        String fresh = newProject();
        Reply imported = api.send(
                        "POST",
                        fresh + "/imports",
                        api.get(export).expect(200).bytes(),
                        "Content-Type",
                        "application/zip")
                .expect(200);

        assertThat(imported.json().findValuesAsString("document"))
                .containsExactlyInAnyOrder(
                        "trees/fly.btproj",
                        "trees/trees/fly.xml",
                        "blackboards/air/bird",
                        "enums/game",
                        "stand-ins/game");
        assertThat(api.get(fresh + "/findings").items()).isEmpty();
        assertThat(api.get(fresh + "/vocabulary").json().get("enums").toString())
                .isEqualTo("[{\"name\":\"SLOW\",\"value\":1,\"type\":\"Pace\"}]");

        api.put(
                        project + "/trees/trees/fly.xml",
                        tree.replace("<Fly", "<SubTree ID='Gone'"),
                        "Content-Type",
                        "application/xml")
                .expect(200);
        assertThat(api.get(export).problem(422)).contains("cannot be exported", "Unknown subtree \"Gone\"");
    }

    @Test
    void aDryRunSaysWhatTheLibraryWouldRefuse() {
        Reply reply = api.post("/dry-runs/tree", """
                        {"xml": "<root><BehaviorTree><AlwaysSuccess/></BehaviorTree></root>x", "ticks": 1}""").expect(200);

        assertThat(reply.json().at("/ticks/0/status").asString()).isEqualTo("SUCCESS");
        assertThat(reply.json().at("/warnings/0/message").asString()).contains("stray text", "BehaviorTree.CPP");
    }

    @Test
    void aDryRunTakesIncludesAndADefaultStub() {
        String request = JSON.writeValueAsString(Map.of(
                "xml",
                GUARD.replace("../", ""),
                "includes",
                Map.of("palette.xml", PALETTE),
                "defaultStub",
                List.of("RUNNING", "SUCCESS"),
                "ticks",
                3));
        assertThat(api.post("/dry-runs/tree", request).expect(200).json()).isEqualTo(JSON.readTree("""
                {"ticks": [{"status": "RUNNING", "calls": ["Fly:RUNNING"], "blackboard": {}},
                           {"status": "SUCCESS", "calls": ["Fly:SUCCESS"], "blackboard": {}},
                           {"status": "FAILURE", "calls": [], "blackboard": {}}]}"""));
        assertThat(api.post("/dry-runs/tree", request.replace("RUNNING", "running"))
                        .problem(422))
                .contains("/defaultStub/0", "Did you mean \"RUNNING\"?");
        assertThat(api.post("/dry-runs/tree", request.replace(":3", ":100001")).problem(422))
                .contains("100000 ticks");
    }
}
