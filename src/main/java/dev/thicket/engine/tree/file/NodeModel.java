package dev.thicket.engine.tree.file;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entry of a palette: a node type that the user's game implements, or the ports of a subtree. */
public record NodeModel(Spot spot, String id, Category category, List<Port> ports) {
    /** The models of these files that are not subtrees, by ID. Of two with one ID, the first counts. */
    public static Map<String, NodeModel> nodeTypes(Stream<TreeFile> files) {
        Map<String, NodeModel> models = new LinkedHashMap<>();
        files.flatMap(file -> file.models().stream())
                .filter(model -> model.category != Category.SUBTREE && !model.id.isEmpty())
                .forEach(model -> models.putIfAbsent(model.id, model));
        return models;
    }

    /** A port, whose type is spelt in the language of the game. */
    public record Port(
            String name,
            Direction direction,
            @Nullable String type,
            @Nullable String byDefault,
            String description) {}
}
