package dev.thicket.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.engine.trace.EventType;
import dev.thicket.world.command.Commands;
import dev.thicket.world.command.OrderCommand;
import dev.thicket.world.melee.Melee;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the manual's pages on the world true. */
class ManualTest {
    private static String page(String name) throws IOException {
        return Files.readString(Path.of("docs", name + ".md"));
    }

    @Test
    void everySensorEventAndCommandIsDescribed() throws IOException {
        String manual = page("world") + page("melee") + page("commands");

        assertThat(Stream.concat(CoreSensors.ALL.stream(), Melee.TYPE.sensors().stream()))
                .allSatisfy(
                        sensor -> assertThat(manual.contains("`" + sensor.key().name() + "`"))
                                .as(sensor.key().name())
                                .isTrue());
        assertThat(Stream.concat(CoreSensors.EVENTS.stream(), OrderCommand.EVENTS.stream())
                        .map(EventType::name))
                .allSatisfy(event ->
                        assertThat(manual.contains("`" + event + "`")).as(event).isTrue());
        assertThat(Commands.names())
                .allSatisfy(type -> assertThat(manual.contains("| `" + type + "` |"))
                        .as(type)
                        .isTrue());
    }

    @Test
    void theExampleScenarioRunsWithNoFindings() throws IOException {
        String page = page("scenarios");
        int start = page.indexOf("```json") + "```json".length();
        TestProject project =
                TestProject.SAMPLES.with("scenarios/example.json", page.substring(start, page.indexOf("```", start)));

        assertThat(project.findings("example")).isEmpty();
        assertThat(project.start("example", 1).finish().events("hit")).isNotEmpty();
    }
}
