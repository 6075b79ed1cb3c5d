package dev.thicket.engine.tree;

import dev.thicket.engine.document.Refusal;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.file.NodeDefinition;
import dev.thicket.engine.tree.library.Library;
import dev.thicket.engine.tree.node.Children;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Version 3 of the library counts a node's children by its tag and not by its type, and misses most tags. */
final class Format3Shapes {
    private static final List<String> COUNTED_TAGS = List.of("Sequence", "SequenceStar", "Fallback", "SubTree");

    private Format3Shapes() {}

    /** Whether the library loads and runs a node although its type does not take that many children. */
    static boolean tolerates(NodeDefinition node, Catalogue.Entry entry) {
        Category category = entry.type().category();
        if (category == Category.DECORATOR
                || entry.standIn() != null
                || (category == Category.CONTROL && Library.extra(node.type()) != null)) {
            return false;
        }
        return node.explicit() ? suitsItsTag(node) : !COUNTED_TAGS.contains(node.type());
    }

    /** Whether the library lets the node pass in a tree that nothing calls, whatever its ID. */
    static boolean isCheckedOnlyWhenMade(NodeDefinition node) {
        return node.explicit() ? suitsItsTag(node) : node.type().equals("SubTreePlus");
    }

    static boolean suitsItsTag(NodeDefinition node) {
        Category tag = node.tag();
        return tag == null || Children.of(tag).allow(node.children().size());
    }

    /** What the library does otherwise with a node that can run here, in words that follow its label; null if nothing. */
    static @Nullable String departure(NodeDefinition node, Catalogue.Entry entry, Set<String> trees) {
        Category tag = node.tag();
        if (tag != null && !suitsItsTag(node)) {
            return "is written as <" + tag.tag() + ">, which "
                    + Children.of(tag).mismatch(node.children().size())
                    + Refusal.ENDING;
        }
        if (entry.type().category() != Category.SUBTREE || Library.find(node.type(), 3) != null) {
            return null;
        }
        String mend = " Call it with <SubTree ID=\"" + node.type() + "\"/>.";
        if (tag == null) {
            return "is a tree, written as a tag." + mend + Refusal.ENDING;
        }
        String name = node.attributes().getOrDefault("name", node.type());
        return name.equals(node.type())
                ? null
                : "calls a tree and has a name. BehaviorTree.CPP looks for a tree of that name instead." + mend
                        + (trees.contains(name) ? "" : Refusal.ENDING);
    }
}
