package dev.thicket.engine.trace;

import dev.thicket.engine.document.DocumentId;

/**
 * A node as it is written in a tree document. Every use of a subtree shares its nodes' ids.
 *
 * @param pointer where it is in the document's JSON view
 * @param label its name, or else its type
 */
public record NodeId(DocumentId document, String tree, String pointer, String label) {}
