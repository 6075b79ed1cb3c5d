package dev.thicket.format;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Tells Groot files from the other files that people keep beside them. */
public final class GrootSigns {
    private static final Pattern NAME = Pattern.compile("(?i)\\.(xml|btproj)$");
    private static final Pattern NOTE_OR_BACKUP = Pattern.compile("(?i)\\.(md|txt|bak|orig)$");
    private static final Pattern TAG = Pattern.compile("<(root|BehaviorTree|TreeNodesModel)\\b");
    private static final Pattern CLOSED_XML = Pattern.compile("(</[\\w:.-]++|/)>\\s*+$");

    private GrootSigns() {}

    public static boolean hasItsExtension(String path) {
        return NAME.matcher(path).find();
    }

    /** Whole XML of another sort, such as package.xml, is not. A broken file is, so that it is refused and not lost. */
    public static boolean isGroot(String path, byte[] content) {
        return hasItsExtension(path) && (holds(content, TAG) || !holds(content, CLOSED_XML));
    }

    /** In a project's folder of trees a file may have any extension, but then has to look like a Groot file. */
    public static boolean isProjectsTree(String path, byte[] content) {
        return isGroot(path, content) || (!NOTE_OR_BACKUP.matcher(path).find() && holds(content, TAG));
    }

    /** Enough to find tags in UTF-8, UTF-16 or a code page. */
    private static boolean holds(byte[] content, Pattern sign) {
        return sign.matcher(new String(content, StandardCharsets.ISO_8859_1).replace("\0", ""))
                .find();
    }
}
