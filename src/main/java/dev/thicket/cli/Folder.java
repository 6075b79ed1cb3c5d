package dev.thicket.cli;

import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Finding;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Place;
import dev.thicket.format.ProjectFiles;
import dev.thicket.format.ProjectLayout;
import dev.thicket.format.Sources;
import dev.thicket.format.UnreadableDocument;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a project from a disk, and writes results to one. */
final class Folder {
    static final String HELP = "The project's folder, or an exported zip.";

    private Folder() {}

    static Sources read(Path folder) {
        try {
            return ProjectLayout.sources(ProjectFiles.read(folder));
        } catch (IOException failure) {
            throw Misuse.cannot("read", folder, failure);
        } catch (UnreadableDocument refusal) {
            throw new Misuse("In " + folder + ", " + refusal.finding());
        }
    }

    /** Makes the folders that lead to the file. */
    static Writer create(Path file) throws IOException {
        Path parent = file.toAbsolutePath().getParent();
        if (parent != null) {
            Files.createDirectories(parent);
        }
        return Files.newBufferedWriter(file);
    }

    /** As compilers write it, which editors and CI servers turn into a link. */
    static String line(Finding finding) {
        Place place = finding.place();
        if (isAboutArguments(finding)) {
            return finding.message();
        }
        String position = place.line() > 0 ? ":" + place.line() + ":" + place.column() : "";
        return Sources.pathOf(place.document()) + position + ": " + Names.of(finding.severity()) + ": "
                + finding.message();
    }

    static boolean isAboutArguments(Finding finding) {
        return finding.place().document().equals(DocumentId.REQUEST);
    }
}
