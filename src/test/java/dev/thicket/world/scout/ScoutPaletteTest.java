package dev.thicket.world.scout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.tree.Shipment;
import dev.thicket.format.DocumentReader;
import dev.thicket.format.Sources;
import dev.thicket.format.groot.GrootProject;
import dev.thicket.world.TestProject;
import dev.thicket.world.WorldHost;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ScoutPaletteTest {
    /** After changing a node that the scout uses, run this with {@code -Dthicket.update=true}. */
    @Test
    void theGrootProjectDescribesTheNodesAsTheyAre() throws IOException {
        Sources sources = TestProject.SAMPLES.sources();
        Documents documents = new DocumentReader(WorldHost.HOST).read(sources);
        Shipment shipment = Shipment.of(new DocumentId("brains", "scout"), documents, WorldHost.HOST);
        byte[] exported = GrootProject.folder("scout", shipment, sources, documents, WorldHost.HOST)
                .get("scout.btproj");
        String beside = new String(exported, StandardCharsets.UTF_8).replace("path=\"scout/", "path=\"");
        Path file = Path.of("samples/trees/scout/scout.btproj");
        if (Boolean.getBoolean("thicket.update")) {
            Files.writeString(file, beside);
        }

        assertThat(Files.readString(file)).contains("FindRandomPointOnNavMesh").isEqualToNormalizingNewlines(beside);
    }
}
