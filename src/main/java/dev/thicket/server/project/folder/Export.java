package dev.thicket.server.project.folder;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Files as a zip. The same files give the same bytes again. */
public final class Export implements AutoCloseable {
    private final ZipOutputStream zip;
    private final Instant changedAt;

    public Export(OutputStream out, Instant changedAt) {
        this.zip = new ZipOutputStream(out);
        this.changedAt = changedAt;
    }

    public void add(String path, byte[] content) throws IOException {
        ZipEntry entry = new ZipEntry(path);
        entry.setTime(changedAt.toEpochMilli());
        zip.putNextEntry(entry);
        zip.write(content);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
