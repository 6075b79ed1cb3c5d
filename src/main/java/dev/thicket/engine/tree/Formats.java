package dev.thicket.engine.tree;

import dev.thicket.engine.tree.file.Attributes;
import dev.thicket.engine.tree.file.NodeDefinition;
import dev.thicket.engine.tree.file.NodeModel;
import dev.thicket.engine.tree.file.TreeDefinition;
import dev.thicket.engine.tree.file.TreeFile;
import dev.thicket.engine.tree.library.Library;
import dev.thicket.engine.tree.node.NodeType;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells which version of the library a file was written for. */
public final class Formats {
    private Formats() {}

    /** A file that does not say is in format 3, unless it uses names that only format 4 has. */
    public static int of(TreeFile file) {
        if (file.saysFormat4()) {
            return 4;
        }
        Set<String> own = Stream.concat(
                        file.models().stream().map(NodeModel::id),
                        file.trees().stream().map(TreeDefinition::id))
                .collect(Collectors.toSet());
        return file.nodes().anyMatch(node -> needsFormat4(node, own)) ? 4 : 3;
    }

    private static boolean needsFormat4(NodeDefinition node, Set<String> usersOwnNames) {
        NodeType modern = Library.find(node.type(), 4);
        NodeType old = Library.find(node.type(), 3);
        if (modern != null && old == null && !usersOwnNames.contains(node.type())) {
            return true;
        }
        return node.attributes().entrySet().stream().anyMatch(attribute -> {
            String name = attribute.getKey();
            boolean newPort = modern != null && old != null && modern.port(name) != null && old.port(name) == null;
            return newPort
                    || Attributes.SCRIPTS.contains(name)
                    || attribute.getValue().startsWith("{@");
        });
    }
}
