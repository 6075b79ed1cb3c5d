package dev.thicket.format;

import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Place;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** Reads a project's folder, or the zip of one, from a disk that the caller trusts. */
public final class ProjectFiles {
    private static final Pattern GROOT_CONTENT = Pattern.compile("<(root|BehaviorTree|TreeNodesModel)\\b");

    private ProjectFiles() {}

    /** The files that may be documents, by their path with forward slashes. Hidden folders are passed over. */
    public static Map<String, byte[]> read(Path folderOrZip) throws IOException {
        if (!Files.exists(folderOrZip)) {
            throw new NoSuchFileException(folderOrZip.toString(), null, "there is no such folder or zip");
        }
        if (!Files.isDirectory(folderOrZip)) {
            try (InputStream zip = Files.newInputStream(folderOrZip)) {
                return unzip(zip);
            }
        }
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folderOrZip, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                String path = tidy(folderOrZip.relativize(file).toString());
                if (mayMatter(path)) {
                    files.put(path, Files.readAllBytes(file));
                }
            }
        }
        return files;
    }

    public static Map<String, byte[]> unzip(InputStream stream) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        ZipInputStream zip = new ZipInputStream(stream);
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            String path = tidy(entry.getName());
            if (mayMatter(path)) {
                files.put(path, zip.readAllBytes());
            }
        }
        return files;
    }

    /** The documents beside the uppermost manifest. Throws {@link UnreadableDocument} if there is none, or it is too new. */
    public static Sources sources(Map<String, byte[]> files) {
        Map.Entry<String, byte[]> manifest = files.entrySet().stream()
                .filter(file -> isManifest(file.getKey()))
                .min(Comparator.comparing(file -> file.getKey().length()))
                .orElseThrow(() -> new UnreadableDocument(
                        Place.top(new DocumentId(Manifest.FILE, "")),
                        "This file is missing, so this is not a project. Export one, or add the file with {\"formatVersion\": "
                                + Manifest.FORMAT_VERSION + "} in it."));
        Manifest.check(manifest.getValue());
        String wrapper = manifest.getKey().substring(0, manifest.getKey().length() - Manifest.FILE.length());
        Map<DocumentId, byte[]> documents = new TreeMap<>();
        files.forEach((path, bytes) -> {
            DocumentId id = path.startsWith(wrapper) ? idOf(path.substring(wrapper.length()), bytes) : null;
            if (id != null) {
                documents.put(id, bytes);
            }
        });
        return new Sources(documents);
    }

    /** A tree may have any extension, as it may on the server, but then has to look like a Groot file. */
    private static @Nullable DocumentId idOf(String path, byte[] bytes) {
        DocumentId id = Sources.idOf(path);
        String folder = Sources.TREES + "/";
        if (id == null && path.startsWith(folder) && !isNoteOrBackup(path) && looksLikeGroot(bytes)) {
            return new DocumentId(Sources.TREES, path.substring(folder.length()));
        }
        return id;
    }

    public static boolean isNoteOrBackup(String path) {
        return path.toLowerCase(Locale.ROOT).matches(".*\\.(md|txt|bak|orig)");
    }

    public static boolean looksLikeGroot(byte[] content) {
        return GROOT_CONTENT.matcher(ascii(content)).find();
    }

    /** Enough to find tags in UTF-8, UTF-16 or a code page. */
    public static String ascii(byte[] content) {
        return new String(content, StandardCharsets.ISO_8859_1).replace("\0", "");
    }

    private static String tidy(String path) {
        return Normalizer.normalize(path.replace('\\', '/'), Normalizer.Form.NFC)
                .replaceFirst("^\\./", "");
    }

    private static boolean mayMatter(String path) {
        boolean hidden = ("/" + path).contains("/.") || path.startsWith("__MACOSX/");
        return !hidden && path.toLowerCase(Locale.ROOT).matches(".*(\\.json|\\.xml|\\.btproj)|(.*/)?trees/.*[^/]");
    }

    private static boolean isManifest(String path) {
        return ("/" + path.toLowerCase(Locale.ROOT)).endsWith("/" + Manifest.FILE);
    }
}
