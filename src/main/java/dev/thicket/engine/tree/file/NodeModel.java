package dev.thicket.engine.tree.file;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry of a palette: a node type that the user's game implements, or the ports of a subtree. */
public record NodeModel(Spot spot, String id, Category category, List<Port> ports) {
    /** A port, whose type is spelt in the language of the game. */
    public record Port(
            String name,
            Direction direction,
            @Nullable String type,
            @Nullable String byDefault,
            String description) {}
}
