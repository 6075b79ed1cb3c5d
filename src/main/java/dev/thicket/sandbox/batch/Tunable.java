package dev.thicket.sandbox.batch;

/**
 * A number in a document, which a sweep can vary.
 *
 * @param pointer a JSON pointer, or in a tree {@code /line/attribute}; then {@code #n} if several numbers stand there
 * @param unit of a duration, and otherwise empty
 */
public record Tunable(String pointer, String label, double value, String unit) {}
