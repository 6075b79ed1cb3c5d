package dev.thicket.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaScriptClientTest extends DrillApiTest {
    @TempDir
    Path folder;

    @Test
    void passesItsOwnTestsAgainstTheServer() throws Exception {
        addErrand();

        assertThat(node("--test-reporter=tap", "thicket-link.test.js")).contains("# pass 3");
    }

    @Test
    void theExampleGameGetsTheBossFighting() throws Exception {
        assertThat(node("example.js", api.url(""), "120"))
                .contains("Watch it at")
                .containsPattern("\\d+: \\w+")
                .doesNotContain("Expected", "has no key");
    }

    private String node(String... arguments) throws IOException, InterruptedException {
        return NodeScript.run(
                folder,
                Map.of("THICKET_SERVER", api.url(""), "THICKET_PROJECT", project.substring("/projects/".length())),
                arguments);
    }
}
