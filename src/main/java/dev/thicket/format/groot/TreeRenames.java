package dev.thicket.format.groot;

import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.tree.file.Attributes;
import dev.thicket.engine.tree.file.Include;
import java.util.Arrays;
import java.util.function.Consumer;

/** Carries a rename into one tree document. Each method gives back the very same array if nothing in it refers to the name. */
public final class TreeRenames {
    private TreeRenames() {}

    /** Renames a tree where it is defined, called, described and named as the main one. */
    public static byte[] tree(DocumentId id, byte[] xml, String from, String to) {
        return change(GrootFile.read(id, xml), xml, part -> {
            if (part.role == Role.ROOT) {
                part.attributes.replace("main_tree_to_execute", from, to);
            } else if (part.role == Role.TREE || (part.role != Role.OTHER && Attributes.callsSubtree(part.type))) {
                part.attributes.replace("ID", from, to);
            } else if (part.role == Role.NODE && part.type.equals(from) && "Action".equals(part.tag)) {
                // Format 3 may call a tree as if it were an action.
                part.type = to;
            }
        });
    }

    /** Renames a key of the blackboard in ports, remaps and scripts. */
    public static byte[] key(DocumentId id, byte[] xml, String from, String to) {
        GrootFile file = GrootFile.read(id, xml);
        return change(file, xml, new KeyRename(from, to, file.format())::applyTo);
    }

    /** Mends includes after a file has moved: those that lead to it and, if {@code id} is the file itself, its own. */
    public static byte[] file(DocumentId id, byte[] xml, String fromPath, String toPath) {
        String includer = id.name().equals(fromPath) ? toPath : id.name();
        return change(GrootFile.read(id, xml), xml, part -> {
            String path = part.role == Role.INCLUDE && !part.attributes.containsKey("ros_pkg") ? part.identity() : null;
            String before = path == null ? null : Include.resolve(id.name(), path);
            if (path != null && before != null) {
                String after = before.equals(fromPath) ? toPath : before;
                if (!after.equals(Include.resolve(includer, path))) {
                    part.attributes.put("path", Include.path(includer, after));
                }
            }
        });
    }

    private static byte[] change(GrootFile file, byte[] xml, Consumer<Part> change) {
        byte[] changed = file.change(root -> root.flattened().forEach(change));
        return Arrays.equals(changed, xml) ? xml : changed;
    }
}
