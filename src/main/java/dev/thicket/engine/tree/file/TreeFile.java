package dev.thicket.engine.tree.file;

import dev.thicket.engine.document.DocumentId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Trees, a palette or a project file.
 *
 * @param saysFormat4 whether its {@code BTCPP_format} does; a file may be in format 4 without saying so
 * @param main its {@code main_tree_to_execute}
 * @param rootChildren how many elements its {@code <root>} holds, of whatever kind
 */
public record TreeFile(
        Spot spot,
        boolean saysFormat4,
        @Nullable String main,
        List<Include> includes,
        List<TreeDefinition> trees,
        List<NodeModel> models,
        int rootChildren) {
    /** The folder of tree documents. */
    public static final String KIND = "trees";

    public DocumentId id() {
        return spot.document();
    }
}
