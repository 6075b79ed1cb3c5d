package dev.thicket.server.simulation.run;

import dev.thicket.engine.document.Names;

/** Why a run is never pruned. The first that holds is given. */
public enum KeptBecause {
    PINNED,
    RESTORED,
    LINKED,
    FORK,
    COMMANDS,
    HAS_FORKS,
    OTHER_ENGINE,
    /** Its documents have been edited since, or a sweep changed a number in them. */
    OTHER_DOCUMENTS;

    @Override
    public String toString() {
        return Names.of(this);
    }
}
