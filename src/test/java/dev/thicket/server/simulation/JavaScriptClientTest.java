package dev.thicket.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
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
        Path log = folder.resolve("output.txt");
        var command = new ProcessBuilder("node", "--experimental-websocket")
                .directory(new File("clients/javascript"))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.command().addAll(List.of(arguments));
        command.environment().put("THICKET_SERVER", api.url(""));
        command.environment().put("THICKET_PROJECT", project.substring("/projects/".length()));
        Process node = command.start();
        boolean ended = node.waitFor(RunClient.PATIENCE.toSeconds(), TimeUnit.SECONDS);
        node.destroy();
        assertThat(ended && node.exitValue() == 0).as(Files.readString(log)).isTrue();
        return Files.readString(log);
    }
}
