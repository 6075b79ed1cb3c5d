package dev.thicket.server.database;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The folder of the embedded database, which is its owner's alone. Its lock, unlike H2's, also holds while the database's
 * file is being replaced.
 */
final class DataFolder implements AutoCloseable {
    static final String CHOOSE_ANOTHER = "choose another folder with --thicket.data-dir.";

    private static final Logger LOG = LoggerFactory.getLogger(DataFolder.class);
    private static final Pattern OWN_FILE = Pattern.compile("thicket(-unfinished)?\\.(lock|mv\\.db|trace\\.db)");

    /** A folder with anything else in it, such as a home folder or /tmp, may be shared on purpose. */
    private static final Pattern AT_HOME_HERE = Pattern.compile("thicket.*|.*\\.backup|lost\\+found|\\.DS_Store");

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
                Disk.syncNameOf(path);
            }
            lock = FileChannel.open(resolve("thicket.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (!tryLock()) {
                lock.close();
                throw inUse();
            }
            keepOthersOut();
        } catch (IOException failure) {
            throw unusable(failure);
        }
    }

    Path resolve(String file) {
        return path.resolve(file);
    }

    /** Makes an empty file that only its owner can ever have opened. */
    void createPrivate(Path file) throws IOException {
        if (Disk.isPosix(path)) {
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        } else {
            Files.createFile(file);
        }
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

    private void keepOthersOut() throws IOException {
        if (!Disk.isPosix(path)) {
            return;
        }
        List<String> names;
        try (Stream<Path> files = Files.list(path)) {
            names = files.map(file -> file.getFileName().toString()).toList();
        }
        names.stream().filter(OWN_FILE.asMatchPredicate()).map(path::resolve).forEach(DataFolder::restrict);
        if (names.stream().allMatch(AT_HOME_HERE.asMatchPredicate())) {
            restrict(path);
        }
    }

    /** Only a file's owner may, and a mounted volume often has another. */
    private static void restrict(Path file) {
        try {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(file);
            if (permissions.retainAll(PosixFilePermissions.fromString("rwx------"))) {
                Files.setPosixFilePermissions(file, permissions);
            }
        } catch (IOException refused) {
            LOG.warn("Could not close {} to other users: {}", file, refused.toString());
        }
    }

    private boolean tryLock() throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }
}
