package dev.thicket.engine.document;

/** A mistake or a doubt about a document. An error stops a run; a warning does not. */
public record Finding(Severity severity, Place place, String message) {
    public enum Severity {
        ERROR,
        WARNING
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    @Override
    public String toString() {
        return place + ": " + message;
    }
}
