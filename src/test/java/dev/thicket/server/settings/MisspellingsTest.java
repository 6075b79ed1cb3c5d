package dev.thicket.server.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thicket.server.TestDatabase;
import dev.thicket.server.database.PlainFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

class MisspellingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --thicket.datadri=x           | Did you mean thicket.data-dir?
            --thicket.auht=required       | Did you mean thicket.auth?
            --auth=required               | Did you mean thicket.auth?
            --thicket.runs.lve=3          | Did you mean thicket.runs.live?
            --thicket.limits.dryrun.tick=1 | Did you mean thicket.limits.dry-run.ticks?
            --thiket.runs.live=3          | Did you mean thicket.runs.live?
            --thicket-runs-live=3         | Did you mean thicket.runs.live?
            --data-dir=x                  | Did you mean thicket.data-dir?
            --thicket.quux=1              | The settings are thicket.
            --thicket.data-dir            | two hyphens and no spaces
            -thicket.data-dir=x           | two hyphens and no spaces
            """)
    void aMisspeltFlagIsRefusedWithTheNearest(String flag, String remedy) {
        assertThatThrownBy(() -> Settings.read(flag))
                .isInstanceOfSatisfying(
                        PlainFailure.class,
                        refused -> assertThat(refused.remedy()).contains(remedy));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--thicket.dataDir=x", "--thicket.data_dir=x", "--server.port=0", "--debug"})
    void whatSpringUnderstandsIsTaken(String flag) {
        assertThat(Settings.read(flag, "--thicket.runs.live=3").getProperty("thicket.runs.live"))
                .isEqualTo("3");
    }

    @Test
    void aFileOfSettingsIsCheckedToo(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("application.properties");
        String flag = "--spring.config.additional-location=" + file.toUri();

        Files.writeString(file, "# Ours\r\nthicket.runs.live=3\r\n");
        assertThat(Settings.read(flag).getProperty("thicket.runs.live")).isEqualTo("3");
        Files.writeString(file, "thicket.run.live=3\n");
        assertThatThrownBy(() -> Settings.read(flag)).hasMessageContaining("\"thicket.run.live\"");
        Files.writeString(file, "\uFEFFthicket.runs.live=3\n");
        assertThatThrownBy(() -> Settings.read(flag)).hasMessageContaining("byte order mark");
    }

    @Test
    void aVariableIsRefusedOnlyIfItIsNearlyASetting() {
        List.of(
                        "THICKET_DATA_DIR",
                        "THICKET_DATADIR",
                        "THICKET_PORT",
                        "THICKET_SERVICE_HOST",
                        "THICKET_TOKEN",
                        "THICKET_DB_PASSWORD",
                        "THICKET_BROWSER",
                        "THICKET_URL",
                        "THICKET_HOME",
                        "THICKET_PATH",
                        TestDatabase.VARIABLE)
                .forEach(MisspellingsTest::check);

        assertThatThrownBy(() -> check("THICKET_DATA_DRI")).hasMessageContaining("THICKET_DATA_DRI");
    }

    /** One that were read in another way than through a record would be refused as misspelt. */
    @Test
    void everySettingThatTheSourceOrTheManualNamesIsKnown() throws IOException {
        Pattern named = Pattern.compile("(?<=--|\\$\\{|\\| `)thicket\\.[a-z.-]*[a-z](?=[=:}`])");
        List<String> found = new ArrayList<>();
        try (Stream<Path> source = Files.walk(Path.of("src", "main"));
                Stream<Path> manual = Files.walk(Path.of("docs"))) {
            for (Path file : Stream.concat(source, manual)
                    .filter(path -> path.toString().matches(".*\\.(java|properties|md)"))
                    // Its table names metrics.
                    .filter(path -> !path.endsWith("monitoring.md"))
                    .toList()) {
                named.matcher(Files.readString(file))
                        .results()
                        .map(MatchResult::group)
                        .forEach(found::add);
            }
        }
        found.removeIf(name -> name.matches("thicket\\.(jar|json|lock|mv\\.db(\\.gz)?)"));

        assertThat(Settings.names()).containsAll(found);
    }

    private static void check(String variable) {
        var settings = new StandardEnvironment();
        settings.getPropertySources().addFirst(new SystemEnvironmentPropertySource("given", Map.of(variable, "x")));
        Misspellings.refuseIn(settings);
    }
}
