package dev.thicket.sandbox.refactoring;

import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.tree.TreeWiring;
import dev.thicket.engine.tree.file.TreeDefinition;
import org.jspecify.annotations.Nullable;

/**
 * Somewhere that a name has one meaning: a document, one agent of a scenario, or one stand-in, since each of those has
 * behaviours and a blackboard of its own.
 *
 * @param part empty for the document itself
 */
record Unit(DocumentId document, String part) {
    static Unit of(DocumentId document) {
        return new Unit(document, "");
    }

    /** A tree's own blackboard. Otherwise its whole file is the unit. */
    static Unit of(TreeDefinition tree) {
        return new Unit(tree.spot().document(), tree.id());
    }

    /** The unit of the stand-in that runs in a node's place, if there is one. */
    static @Nullable Unit standingIn(TreeWiring.Wired wired) {
        Definition standIn = wired.standIn();
        return standIn == null
                ? null
                : new Unit(standIn.place().document(), wired.node().type());
    }
}
