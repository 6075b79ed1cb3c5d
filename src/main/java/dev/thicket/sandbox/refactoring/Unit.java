package dev.thicket.sandbox.refactoring;

import dev.thicket.engine.document.DocumentId;

/**
 * Somewhere that a name has one meaning: a document, or one agent of a scenario, since each agent has behaviours and a
 * blackboard of its own.
 *
 * @param agent empty for the document itself
 */
record Unit(DocumentId document, String agent) {
    static Unit of(DocumentId document) {
        return new Unit(document, "");
    }
}
