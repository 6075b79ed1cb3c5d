package dev.thicket.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.engine.agent.Limits;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.format.json.JsonReader;
import dev.thicket.sandbox.dryrun.Allowance;
import dev.thicket.sandbox.dryrun.TreeDryRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The manual's examples do what it says. */
class TreeManualTest {
    private static List<String> examples(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\\R(.*?)```")
                .matcher(Files.readString(Path.of("docs", page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @Test
    void theGuardFiresUntilItIsEmptyAndThenReloads() throws IOException {
        TreeRig rig = TreeRig.of(examples("trees.md", "xml").get(0)).start();
        rig.set("ammo", 2);
        assertThat(rig.run(27)).isEqualTo("SFFFFS" + "R".repeat(20) + "S");
        assertThat(rig.blackboard()).containsEntry("ammo", 6L);
    }

    @Test
    void theDryRunGivesTheAnswerShown() throws IOException {
        List<String> json = examples("trees.md", "json");
        TreeDryRun.TreeTrace trace = new TreeDryRun(Limits.DEFAULT)
                .run(JsonReader.read(DocumentId.REQUEST, json.get(2)), Allowance.standard());
        JsonMapper mapper = JsonMapper.builder().build();
        assertThat(mapper.<JsonNode>valueToTree(Map.of("ticks", trace.ticks())))
                .isEqualTo(mapper.readTree(json.get(3)));
    }
}
