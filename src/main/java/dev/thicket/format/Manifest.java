package dev.thicket.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Types;
import dev.thicket.format.json.JsonReader;

/** The file that marks a folder as a project, and says which version of the formats its documents are in. */
public final class Manifest {
    public static final String FILE = "thicket.json";
    public static final int FORMAT_VERSION = 1;

    private static final Field<Integer> VERSION = Field.required(
            "formatVersion",
            Types.integer(1, Integer.MAX_VALUE),
            "The version of the documents' formats, which is " + FORMAT_VERSION + ".");
    private static final Shape SHAPE = Shape.of("manifest", "Marks a folder as a project.", VERSION);

    private Manifest() {}

    public static byte[] bytes() {
        return ("{\n  \"formatVersion\": " + FORMAT_VERSION + "\n}\n").getBytes(UTF_8);
    }

    /** Throws {@link UnreadableDocument} unless this version of Thicket can read the folder. */
    public static void check(byte[] bytes) {
        Data data = JsonReader.read(new DocumentId(FILE, ""), bytes);
        Findings findings = new Findings();
        Definition manifest = SHAPE.read(data, findings);
        if (manifest != null && manifest.get(VERSION) > FORMAT_VERSION) {
            throw new UnreadableDocument(
                    manifest.place(VERSION),
                    "The project is in format " + manifest.get(VERSION)
                            + ", from a newer Thicket. This one reads format " + FORMAT_VERSION + "; upgrade it.");
        }
        if (findings.hasErrors()) {
            throw new UnreadableDocument(
                    findings.errors().get(0).place(), findings.errors().get(0).message());
        }
    }
}
