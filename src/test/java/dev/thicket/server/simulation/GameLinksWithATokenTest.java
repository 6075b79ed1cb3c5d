package dev.thicket.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.access.TeamApiTest;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameLinksWithATokenTest extends TeamApiTest {
    @Test
    void theExampleGamePlaysOnASharedServer(@TempDir Path folder) throws Exception {
        String token = team.add(unique("game"), "/projects/samples", "editor").token();

        assertThat(NodeScript.run(folder, Map.of("THICKET_TOKEN", token), "example.js", api.url(""), "120"))
                .contains("Watch it at")
                .containsPattern("\\d+: \\w+");
    }
}
