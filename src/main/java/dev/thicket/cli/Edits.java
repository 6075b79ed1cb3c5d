package dev.thicket.cli;

import dev.thicket.engine.blackboard.Numbers;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.InvalidDocuments;
import dev.thicket.engine.document.Names;
import dev.thicket.format.Sources;
import dev.thicket.sandbox.batch.Tunables;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Option;

/** Numbers to change for one command, with the files left as they are. */
final class Edits {
    @Option(
            names = "--set",
            paramLabel = "NUMBER=VALUE",
            description = "Change a number for this command alone, as in bodies/boss:/health=600. It may be repeated.")
    List<String> settings = new ArrayList<>();

    Sources applyTo(Sources sources) {
        Sources edited = sources;
        for (String setting : settings) {
            int equals = setting.lastIndexOf('=');
            double value = Numbers.parseReal(setting.substring(equals + 1).strip());
            if (equals < 0 || !Double.isFinite(value)) {
                throw new Misuse("--set needs a number and its value, as in bodies/boss:/health=600, not "
                        + Names.quote(setting) + ". Leave a duration's unit out.");
            }
            edited = set(edited, setting.substring(0, equals), value);
        }
        return edited;
    }

    /** The address is a document, a colon and a pointer. The document may keep its extension. */
    static Sources set(Sources sources, String address, double value) {
        int colon = address.indexOf(":/");
        int slash = address.indexOf('/');
        if (colon < 0 || slash > colon) {
            throw new Misuse(Names.quote(address)
                    + " names no number. Write a document and a pointer, as in bodies/boss:/health.");
        }
        String path = address.substring(0, colon);
        DocumentId id = Objects.requireNonNullElse(
                Sources.idOf(path), new DocumentId(path.substring(0, slash), path.substring(slash + 1)));
        try {
            return Tunables.set(sources, id, address.substring(colon + 1), value);
        } catch (InvalidDocuments refusal) {
            throw new Misuse(Folder.line(refusal.errors().get(0)));
        }
    }
}
