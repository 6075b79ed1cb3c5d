package dev.thicket.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.format.json.JsonReader;
import dev.thicket.server.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The manual's tables agree with what they describe. Those on the samples are checked with its examples, in the long profile. */
class TablesTest {
    private static String page(String name) throws IOException {
        return Files.readString(Path.of("docs", name + ".md"));
    }

    private static Data forest(String name) throws IOException {
        return JsonReader.read(DocumentId.REQUEST, Files.readAllBytes(Path.of("samples/forests", name + ".json")));
    }

    @Test
    void everySettingIsListed() throws IOException {
        String tables = page("configuration") + page("limits");

        assertThat(Settings.names())
                .isNotEmpty()
                .filteredOn(name -> !tables.contains("`" + name + "`"))
                .isEmpty();
    }

    @Test
    @Tag("long")
    void theBossesMovesHaveTheFramesAndDamageShown() throws IOException {
        Map<String, Data> actions =
                new LinkedHashMap<>(forest("boss-enraged").member("actions").members());
        actions.putAll(forest("boss").member("actions").members());
        List<String> rows = new ArrayList<>();
        actions.forEach((name, action) -> Stream.of(action.member("attack"), action.member("throw"))
                .filter(Objects::nonNull)
                .forEach(move -> rows.add("| `%s` | %s | %s | %s |"
                        .formatted(
                                name,
                                move.member("windUp").value(),
                                move.member("recovery").value(),
                                move.member("damage").value()))));

        assertThat(rows).hasSize(11);
        assertThat(page("duel")).contains(rows);
    }

    @ParameterizedTest
    @Tag("long")
    @ValueSource(strings = {"novice", "average", "expert"})
    void aBotReactsAsShown(String bot) throws IOException {
        Data reaction = forest("bots/" + bot).member("reactions").items().get(0);
        String delay = reaction.member("delay").value().toString().replace("ms", " ms");
        long notices = Math.round(100 * (double) reaction.member("chance").value());

        assertThat(page("duel")).contains("| " + bot + " | " + delay + " | " + notices + "% |");
    }
}
