package dev.thicket.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** One bash, into which a page's commands are typed in turn. */
final class Shell implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    /** An HTTP error leaves curl's exit code at 0, unless it is told otherwise. */
    private static final String PRELUDE = """
            shopt -s expand_aliases
            set -o pipefail
            curl() {
              if [[ $strict == true && ! " $* " =~ \\ (-[a-zA-Z]*f|--fail) ]]; then set -- --fail-with-body "$@"; fi
              command curl --show-error "$@"
            }
            """;

    record Result(int status, String output) {}

    private final Process bash;
    private final Writer keyboard;
    private final Path output;
    private final Path status;

    /** It works in {@code folder}, and keeps its own files in {@code scratch}. */
    Shell(Path folder, Path scratch, Map<String, String> variables) throws IOException {
        output = scratch.resolve("output");
        status = scratch.resolve("status");
        ProcessBuilder builder = new ProcessBuilder("bash")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(output.toFile()));
        Map<String, String> environment = builder.environment();
        environment.clear();
        environment.put(
                "PATH", Path.of(System.getProperty("java.home"), "bin") + File.pathSeparator + System.getenv("PATH"));
        environment.put("HOME", folder.toString());
        environment.put("LC_ALL", "C.UTF-8");
        environment.putAll(variables);
        bash = builder.start();
        keyboard = bash.outputWriter(StandardCharsets.UTF_8);
        keyboard.write(PRELUDE);
    }

    static boolean hasItsTools() throws InterruptedException {
        try {
            return new ProcessBuilder("bash", "-c", "jq --version && curl --json '{}' --version")
                            .redirectErrorStream(true)
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException noBash) {
            return false;
        }
    }

    /** When {@code strict}, an HTTP error fails the command. */
    Result run(String command, boolean strict) throws IOException {
        Files.writeString(output, "");
        Files.writeString(status, "");
        keyboard.write("strict=%s\n{ %s\n} </dev/null; echo $? >'%s'\n".formatted(strict, command, status));
        keyboard.flush();
        await(command)
                .atMost(PATIENCE)
                .pollInterval(Duration.ofMillis(10))
                .until(() -> !bash.isAlive() || Files.readString(status).endsWith("\n"));
        String printed = new String(Files.readAllBytes(output), StandardCharsets.UTF_8);
        assertThat(bash.isAlive()).as("bash ended at: %s%n%s", command, printed).isTrue();
        return new Result(Integer.parseInt(Files.readString(status).strip()), printed);
    }

    @Override
    public void close() {
        List<ProcessHandle> started = bash.descendants().toList();
        bash.destroyForcibly().onExit().join();
        started.forEach(ProcessHandle::destroyForcibly);
    }
}
