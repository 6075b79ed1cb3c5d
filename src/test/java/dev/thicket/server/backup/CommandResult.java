package dev.thicket.server.backup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What {@code backup} or {@code restore} did. */
public record CommandResult(int code, String output) {
    public static CommandResult backup(Path file, String[] database, String... options) {
        return run("backup", file, database, options);
    }

    public static CommandResult restore(Path file, String[] database, String... options) {
        return run("restore", file, database, options);
    }

    public String succeeded() {
        assertThat(code).as(output).isZero();
        return output;
    }

    public String refused() {
        assertThat(code).as(output).isEqualTo(2);
        assertThat(output).doesNotContain("\tat ");
        return output;
    }

    private static CommandResult run(String command, Path file, String[] database, String[] options) {
        var output = new StringWriter();
        var both = new PrintWriter(output);
        String[] args = Stream.of(new String[] {command, file.toString()}, database, options)
                .flatMap(Stream::of)
                .toArray(String[]::new);
        return new CommandResult(BackupCommands.run(both, both, args), output.toString());
    }
}
