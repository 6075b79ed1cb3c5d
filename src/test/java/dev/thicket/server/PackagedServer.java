package dev.thicket.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The built jar, copied to a folder that holds nothing else of the project, and running there as its own process. */
public final class PackagedServer implements AutoCloseable {
    private static final Path JAR = Path.of("target", "thicket.jar");
    private static final Pattern READY = Pattern.compile("ready at http://127\\.0\\.0\\.1:(\\d+)/");
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final Process process;
    private final Path log;

    /** Starts it on a free port, unless a flag names one. */
    public PackagedServer(Path folder, String... flags) throws IOException {
        Path copy = folder.resolve("thicket.jar");
        if (!Files.exists(copy)) {
            Files.copy(JAR, copy);
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command =
                new ArrayList<>(List.of(java, "-Xmx512m", "-XX:TieredStopAtLevel=1", "-jar", "thicket.jar"));
        command.addAll(List.of(flags));
        log = Files.createTempFile(folder, "server", ".log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("SERVER_PORT", "0");
        process = builder.start();
    }

    /** Waits until it is ready. */
    public int port() {
        return Integer.parseInt(awaitOutput(READY));
    }

    /** Waits until it has printed something that matches, and returns the pattern's first group. */
    public String awaitOutput(Pattern pattern) {
        await().atMost(PATIENCE)
                .until(() -> !process.isAlive() || pattern.matcher(output()).find());
        Matcher found = pattern.matcher(output());
        assertThat(found.find()).as(this::output).isTrue();
        return found.group(1);
    }

    public long pid() {
        return process.pid();
    }

    public Api api() {
        return new Api(port());
    }

    /** Waits for it to give up, and returns what it printed. */
    public String failure() throws InterruptedException {
        assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                .as(this::output)
                .isTrue();
        assertThat(process.exitValue()).isNotZero();
        return output();
    }

    /** As {@code kill -9} does. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }

    public String output() {
        try {
            return new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
