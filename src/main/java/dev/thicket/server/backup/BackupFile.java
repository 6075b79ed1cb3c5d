package dev.thicket.server.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thicket.server.database.PlainFailure;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import tools.jackson.core.JsonParser;

/** A file that is said to be a backup. */
record BackupFile(Path path) {
    private static final byte[] OPENING = ("{\"" + BackupFormat.MARK + "\":").getBytes(UTF_8);
    private static final byte[] GZIP = {0x1f, (byte) 0x8b};

    /** Reads all of it, so that gzip's checksum is known to be right before any database is touched. */
    void verify() {
        if (!Files.isRegularFile(path)) {
            throw new PlainFailure("There is no file " + path + ".", "Name a file that the backup command wrote.");
        }
        try (InputStream content = unpacked()) {
            if (!Arrays.equals(content.readNBytes(OPENING.length), OPENING)) {
                throw new PlainFailure(
                        path + " is not a backup of Thicket.",
                        "Name a file that the backup command or GET /api/v1/backup gave. A project's export is imported in the dashboard.");
            }
            content.transferTo(OutputStream.nullOutputStream());
        } catch (EOFException cut) {
            throw damaged("it ends too soon");
        } catch (ZipException garbled) {
            throw damaged("its checksum or its compression is wrong");
        } catch (IOException failure) {
            throw cannot("read", failure);
        }
    }

    JsonParser parser() throws IOException {
        return BackupFormat.JSON.createParser(unpacked());
    }

    PlainFailure damaged(String how) {
        return new PlainFailure(
                "The backup " + path + " is damaged: " + how + ". Nothing was changed.",
                "Copy it again from where it is kept, or use another.");
    }

    PlainFailure tooNew(String what, int version) {
        return new PlainFailure(
                "The backup %s was made by a newer Thicket: it has %s %d. Nothing was changed."
                        .formatted(path, what, version),
                "Restore it with that Thicket or a later one.");
    }

    PlainFailure cannot(String verb, IOException failure) {
        return new PlainFailure(
                "Cannot " + verb + " " + path
                        + (failure instanceof FileSystemException ? "." : ": " + failure.getMessage() + "."),
                "Check that its folder exists, the permissions and the free space.",
                failure);
    }

    /** Some browsers unpack what they download, and that is a backup still, though one without a checksum. */
    private InputStream unpacked() throws IOException {
        InputStream file = new BufferedInputStream(Files.newInputStream(path), BackupFormat.BUFFER_BYTES);
        try {
            file.mark(GZIP.length);
            boolean packed = Arrays.equals(file.readNBytes(GZIP.length), GZIP);
            file.reset();
            return packed ? new GZIPInputStream(file, BackupFormat.BUFFER_BYTES) : file;
        } catch (IOException failure) {
            file.close();
            throw failure;
        }
    }
}
