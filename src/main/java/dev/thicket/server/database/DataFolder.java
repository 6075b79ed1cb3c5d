package dev.thicket.server.database;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Matcher;

/** The folder of the embedded database. Its lock, unlike H2's, also holds while the database's file is being replaced. */
final class DataFolder implements AutoCloseable {
    static final String CHOOSE_ANOTHER = "choose another folder with --thicket.data-dir.";

    private final Path path;
    private final FileChannel lock;

    DataFolder(String setting) {
        // A shell does not expand the ~ in --thicket.data-dir=~/thicket.
        String home = Matcher.quoteReplacement(System.getProperty("user.home"));
        path = Path.of(setting.replaceFirst("^~(?=$|[/\\\\])", home))
                .toAbsolutePath()
                .normalize();
        if (path.toString().contains(";")) {
            throw new PlainFailure(
                    "The embedded database cannot live in " + path + ", which has a semicolon.",
                    "Rename it, or " + CHOOSE_ANOTHER);
        }
        try {
            if (!Files.isDirectory(path)) {
                Files.createDirectories(path);
            }
            lock = FileChannel.open(resolve("thicket.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (!tryLock()) {
                lock.close();
                throw inUse();
            }
        } catch (IOException failure) {
            throw unusable(failure);
        }
    }

    Path resolve(String file) {
        return path.resolve(file);
    }

    PlainFailure inUse() {
        return new FolderInUse(path);
    }

    PlainFailure unusable(Exception cause) {
        return new PlainFailure(
                "The data folder " + path + " cannot be read or written.",
                "Check that it is a folder, its permissions and its free space, or " + CHOOSE_ANOTHER,
                cause);
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public String toString() {
        return path.toString();
    }

    private boolean tryLock() throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }
}
