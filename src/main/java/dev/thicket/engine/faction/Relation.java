package dev.thicket.engine.faction;

import java.util.Locale;

/** How one faction regards another. */
public enum Relation {
    FRIENDLY,
    NEUTRAL,
    HOSTILE;

    private final String word = name().toLowerCase(Locale.ROOT);

    /** As documents and events spell it. */
    public String word() {
        return word;
    }
}
