package dev.thicket.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;

public class OpenApiTest extends ApiTest {
    private static final Path COMMITTED = Path.of("docs", "openapi.json");

    @Test
    void theCommittedDescriptionIsTheServedOne() throws IOException {
        String served =
                inStableForm(api.get(api.url("/v3/api-docs")).expect(200).json());
        if (Boolean.getBoolean("thicket.update")) {
            Files.writeString(COMMITTED, served);
        }
        assertThat(Files.readString(COMMITTED)
                        .lines()
                        .toList()
                        .equals(served.lines().toList()))
                .as("%s is what the server describes; if not, run this test with -Dthicket.update=true", COMMITTED)
                .isTrue();
    }

    @Test
    void swaggerUiIsServed() {
        assertThat(api.get(api.url("/swagger-ui/index.html")).expect(200).text())
                .contains("swagger-ui");
    }

    public static String inStableForm(JsonNode description) {
        DefaultPrettyPrinter layout = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectNameValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        return JsonMapper.shared()
                        .writer()
                        .with(layout)
                        .with(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
                        .writeValueAsString(description)
                + "\n";
    }
}
