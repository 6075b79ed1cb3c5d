package dev.thicket.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs Node in the folder of the JavaScript client. */
final class NodeScript {
    private NodeScript() {}

    /** Returns what it printed, once it has succeeded. */
    static String run(Path scratch, Map<String, String> environment, String... arguments)
            throws IOException, InterruptedException {
        Path log = scratch.resolve("output.txt");
        var command = new ProcessBuilder("node", "--experimental-websocket")
                .directory(new File("clients/javascript"))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.command().addAll(List.of(arguments));
        command.environment().putAll(environment);
        Process node = command.start();
        boolean ended = node.waitFor(RunClient.PATIENCE.toSeconds(), TimeUnit.SECONDS);
        node.destroy();
        assertThat(ended && node.exitValue() == 0).as(Files.readString(log)).isTrue();
        return Files.readString(log);
    }
}
