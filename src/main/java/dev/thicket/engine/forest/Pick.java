package dev.thicket.engine.forest;

/** How a sequence comes to be selected by its own forest. */
public enum Pick {
    PRIORITY,
    WEIGHTED,
    NEVER
}
