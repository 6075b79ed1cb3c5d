package dev.thicket.sandbox.refactoring;

import dev.thicket.engine.compile.BlackboardFields;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.tree.file.TreeFile;
import dev.thicket.format.Sources;
import dev.thicket.format.groot.TreeRenames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The units that mention a name. Two forests may each have an "idle", so it also tells which mean the same thing. */
final class Namesakes {
    private final ProjectIndex index;
    private final Subject subject;
    private final Set<Unit> mentioning = new HashSet<>();
    private final Set<Unit> defining = new HashSet<>();

    Namesakes(ProjectIndex index, Subject subject, String name) {
        this.index = index;
        this.subject = subject;
        for (Occurrence occurrence : index.occurrences()) {
            if (occurrence.is(subject) && occurrence.name().equals(name)) {
                note(occurrence.unit(), occurrence.defines());
            }
        }
        index.treeFiles()
                .filter(file -> mentions(file, name))
                .forEach(file -> note(
                        Unit.of(file.id()),
                        subject == Subject.SUBTREE
                                && file.trees().stream()
                                        .anyMatch(tree -> tree.id().equals(name))));
    }

    /** A Groot file with the name changed: the same array if it holds no such name. */
    static byte[] renameInTree(Subject subject, DocumentId file, byte[] xml, String from, String to) {
        return switch (subject) {
            case KEY -> TreeRenames.key(file, xml, from, to);
            case SUBTREE -> TreeRenames.tree(file, xml, from, to);
            default -> xml;
        };
    }

    private boolean mentions(TreeFile file, String name) {
        byte[] xml = Objects.requireNonNull(index.sources().files().get(file.id()));
        return renameInTree(subject, file.id(), xml, name, "other_" + name) != xml;
    }

    private void note(Unit unit, boolean defines) {
        mentioning.add(unit);
        if (defines) {
            defining.add(unit);
        }
    }

    Set<Unit> mentioning() {
        return mentioning;
    }

    Set<Unit> defining() {
        return defining;
    }

    /** The units in which the name means what it does in a document. */
    Set<Unit> alike(DocumentId document) {
        Set<Unit> alike = joined(
                mentioning.stream()
                        .filter(unit -> unit.document().equals(document))
                        .collect(Collectors.toSet()),
                mentioning);
        if (!alike.isEmpty() && isLoose(document)) {
            // Whatever is tied to no definition, such as a forest that no scenario runs yet, can only mean this one.
            Set<Unit> unattached = new HashSet<>(mentioning);
            unattached.removeAll(joined(defining, mentioning));
            alike.addAll(unattached);
        }
        return alike;
    }

    /** The start, and every one of the candidates that is tied to it, directly or through other candidates. */
    Set<Unit> joined(Set<Unit> start, Set<Unit> candidates) {
        List<Set<Unit>> groups = new ArrayList<>();
        for (Unit unit : index.units()) {
            if (candidates.contains(unit) || sharesAmongWhatItUses(unit)) {
                Set<Unit> group = index.reach(unit);
                group.retainAll(candidates);
                groups.add(group);
            }
        }
        Set<Unit> joined = new HashSet<>(start);
        boolean grew = true;
        while (grew) {
            grew = false;
            for (Set<Unit> group : groups) {
                grew |= !Collections.disjoint(group, joined) && joined.addAll(group);
            }
        }
        return joined;
    }

    /** An agent's behaviours share its keys, and included files their trees. Two forests of a brain share no actions. */
    private boolean sharesAmongWhatItUses(Unit unit) {
        return subject == Subject.KEY
                || (subject == Subject.SUBTREE && unit.document().kind().equals(Sources.TREES));
    }

    /** Whether others may use what the document defines without naming the document. */
    private boolean isLoose(DocumentId document) {
        return subject == Subject.SUBTREE
                || (subject == Subject.KEY && document.kind().equals(BlackboardFields.KIND.folder()));
    }
}
