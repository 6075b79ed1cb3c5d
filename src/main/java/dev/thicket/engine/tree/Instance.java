package dev.thicket.engine.tree;

import dev.thicket.engine.trace.NodeId;
import dev.thicket.engine.tree.file.NodeDefinition;
import dev.thicket.engine.tree.node.Children;
import dev.thicket.engine.tree.node.NodeType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One node of a tree with its subtrees expanded in place.
 *
 * @param entry null if its type is unknown
 * @param calls whether its one child is the top node of another tree
 */
record Instance(
        NodeDefinition definition,
        NodeId id,
        Catalogue catalogue,
        Catalogue.@Nullable Entry entry,
        boolean calls,
        List<Instance> children) {
    NodeType type() {
        return entry == null ? Unrunnable.UNKNOWN : entry.type();
    }

    /** Whether its type's factory can make it. If not, an error says why. */
    boolean isSound() {
        if (calls) {
            return children.size() == 1;
        }
        Children allowed = type().children();
        if (entry != null && catalogue.files().format() == 3 && Format3Shapes.tolerates(definition, entry)) {
            return true;
        }
        return allowed.allow(children.size()) || (!allowed.checkedAtLoad() && !children.isEmpty());
    }
}
