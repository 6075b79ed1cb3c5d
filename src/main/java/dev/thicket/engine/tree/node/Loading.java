package dev.thicket.engine.tree.node;

import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.document.DocumentId;
import java.util.Set;

/**
 * What the nodes of one tree share while it loads.
 *
 * @param signature stands for the tree's structure, and names its regions of memory
 * @param warnedOfExtensions the documents already told that the library cannot run their scripts
 */
public record Loading(
        Compilation compilation, int format, String signature, Alarms alarms, Set<DocumentId> warnedOfExtensions) {}
