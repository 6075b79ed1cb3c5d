package dev.thicket.server.database;

import org.jspecify.annotations.Nullable;

/** Something that stops the server or a command, and that whoever started it can mend. It needs no stack trace. */
public class PlainFailure extends RuntimeException {
    private final String remedy;

    public PlainFailure(String description, String remedy) {
        this(description, remedy, null);
    }

    public PlainFailure(String description, String remedy, @Nullable Throwable cause) {
        super(description, cause);
        this.remedy = remedy;
    }

    public String remedy() {
        return remedy;
    }
}
