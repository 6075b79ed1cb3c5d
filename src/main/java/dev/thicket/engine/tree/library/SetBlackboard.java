package dev.thicket.engine.tree.library;

import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.file.Direction;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;

/** Describes the node, which each format runs in its own way. */
final class SetBlackboard {
    static final Port VALUE =
            Port.input("value", Declared.NONE, "A text, or a {key} to copy.").naming(NameKind.ALIKE);
    static final Port TARGET = new Port(
                    "output_key",
                    Direction.OUTPUT,
                    Declared.NONE,
                    Port.Holds.KEY,
                    null,
                    true,
                    "The key to write, without braces.")
            .naming(NameKind.ALIKE);
    static final NodeType TYPE = NodeType.of(
            "SetBlackboard",
            Category.ACTION,
            Groups.BLACKBOARD,
            "Writes a text to a key, or copies one key to another. If the key to copy has no value it fails, but in format 3 it empties the target.",
            setup -> setup.format() == 3 ? new Format3SetBlackboard(setup) : new Format4SetBlackboard(setup),
            VALUE,
            TARGET);

    private SetBlackboard() {}
}
