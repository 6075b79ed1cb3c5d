package dev.thicket.server.project.folder;

import dev.thicket.engine.document.DocumentId;
import dev.thicket.format.Manifest;
import dev.thicket.format.Sources;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A project's folder as a zip. An unchanged project gives the same bytes again. */
public record Export(Sources sources, Instant changedAt) {
    public void writeTo(OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            write(zip, Manifest.FILE, Manifest.bytes());
            for (Map.Entry<DocumentId, byte[]> file : sources.files().entrySet()) {
                write(zip, Sources.pathOf(file.getKey()), file.getValue());
            }
        }
    }

    private void write(ZipOutputStream zip, String path, byte[] content) throws IOException {
        ZipEntry entry = new ZipEntry(path);
        entry.setTime(changedAt.toEpochMilli());
        zip.putNextEntry(entry);
        zip.write(content);
    }
}
