package dev.thicket.server.simulation.recording;

import dev.thicket.format.Sources;
import dev.thicket.sandbox.batch.Tunables;
import dev.thicket.server.project.Kinds;

/** The value that a sweep puts in place of a number in a document. The stored document stays as it is. */
public record ChangedNumber(String document, String pointer, double value) {

    public Sources applyTo(Sources sources) {
        return Tunables.set(sources, Kinds.idOf(document), pointer, value);
    }
}
