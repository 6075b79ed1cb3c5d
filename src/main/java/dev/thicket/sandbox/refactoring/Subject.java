package dev.thicket.sandbox.refactoring;

import dev.thicket.engine.document.Names;

/** What can be renamed. The parts of documents are spelt as a schema's {@code x-refers-to} spells them. */
public enum Subject {
    DOCUMENT,
    ACTION,
    SEQUENCE,
    STATE,
    SUBTREE,
    KEY,
    FACTION,
    ROUTE,
    AGENT;

    @Override
    public String toString() {
        return Names.of(this);
    }
}
