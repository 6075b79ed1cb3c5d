package dev.thicket.engine.document;

/** The text of a condition, an expression or a script, not yet compiled. */
public record Source(String text, Place place) {}
