package dev.thicket.sandbox.refactoring;

import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Place;

/**
 * A name as it stands in a JSON document.
 *
 * @param target a kind of document, a {@link Subject}, or {@code event}
 * @param unit where its meaning is settled
 * @param span its characters in the document's text, without quotes
 */
record Occurrence(String target, String name, Role role, Unit unit, Place place, Data.Span span) {
    enum Role {
        DEFINES,
        /** Defines a key, and writes it each tick. */
        COMPUTES,
        READS,
        WRITES,
        UPDATES
    }

    boolean is(Subject subject) {
        return target.equals(subject.toString());
    }

    boolean defines() {
        return role == Role.DEFINES || role == Role.COMPUTES;
    }

    boolean reads() {
        return role == Role.READS || role == Role.UPDATES;
    }

    boolean writes() {
        return role != Role.READS && role != Role.DEFINES;
    }
}
