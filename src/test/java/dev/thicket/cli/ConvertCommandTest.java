package dev.thicket.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertCommandTest {
    private static final String OLD = """
            <root>
              <BehaviorTree ID="Guard">
                <SequenceStar><AlwaysSuccess/><AlwaysFailure/></SequenceStar>
              </BehaviorTree>
            </root>
            """;

    @TempDir
    Path folder;

    private String convert(int code, String... more) {
        var out = new ByteArrayOutputStream();
        String[] args = Stream.concat(Stream.of("convert", folder.toString()), Stream.of(more))
                .toArray(String[]::new);
        assertThat(Cli.run(out, out, args))
                .as(out.toString(StandardCharsets.UTF_8))
                .isEqualTo(code);
        return out.toString(StandardCharsets.UTF_8);
    }

    @Test
    void aProjectIsChangedOnlyWhenAsked() throws IOException {
        Files.writeString(folder.resolve("thicket.json"), "{\"formatVersion\": 1}");
        Path guard =
                Files.writeString(Files.createDirectory(folder.resolve("trees")).resolve("guard.xml"), OLD);

        assertThat(convert(0))
                .contains(
                        "would convert trees/guard.xml", "trees/guard.xml:3:5: warning: SequenceWithMemory carries on");
        assertThat(guard).hasContent(OLD);

        assertThat(convert(0, "--write")).contains("1 file, 1 difference.");
        assertThat(Files.readString(guard))
                .isEqualTo(
                        OLD.replace("<root", "<root BTCPP_format=\"4\"").replace("SequenceStar", "SequenceWithMemory"));
        assertThat(guard.getParent().toFile().list()).containsExactly("guard.xml");
        assertThat(convert(0, "--write")).contains("Nothing is in format 3.");
    }

    @Test
    void aGamesOwnFolderNeedsNoProjectAndFilesCanBeChosen() throws IOException {
        Files.writeString(folder.resolve("guard.xml"), OLD);
        Path other = Files.writeString(folder.resolve("other.xml"), OLD.replace("Guard", "Night guard"));

        assertThat(convert(2, "gaurd.xml")).contains("Did you mean \"guard.xml\"?");
        assertThat(convert(0, "guard.xml", "--write")).startsWith("converted guard.xml");
        assertThat(other).content().contains("SequenceStar");
        assertThat(convert(1)).contains("other.xml:2:3: error: A tree cannot be called \"Night guard\"");
    }

    @Test
    void aFileThatCannotBeReadStopsItBeforeAnythingIsWritten() throws IOException {
        Path guard = Files.writeString(folder.resolve("guard.xml"), OLD);
        Files.writeString(folder.resolve("torn.xml"), "<root><BehaviorTree>");

        assertThat(convert(1, "--write")).contains("torn.xml:1:7: error:");
        assertThat(guard).hasContent(OLD);
    }
}
