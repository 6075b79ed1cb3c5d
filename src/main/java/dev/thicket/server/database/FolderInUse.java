package dev.thicket.server.database;

import java.nio.file.Path;

/** Another process has the embedded database. */
public final class FolderInUse extends PlainFailure {
    FolderInUse(Path folder) {
        super(
                "The data folder " + folder + " is in use by another Thicket.",
                "Stop that one, or " + DataFolder.CHOOSE_ANOTHER);
    }
}
