package dev.thicket.sandbox.refactoring;

import dev.thicket.engine.compile.BlackboardFields;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.tree.file.TreeDefinition;
import dev.thicket.format.Sources;
import dev.thicket.format.Text;
import dev.thicket.format.groot.TreeRenames;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out the new bytes of the documents that a rename touches. Nothing in them changes but the name. */
public final class Renames {
    private final ProjectIndex index;

    public Renames(ProjectIndex index) {
        this.index = index;
    }

    /** The documents whose references must change. If the renamed one is among them, it is under its old name. */
    public SortedMap<DocumentId, byte[]> document(DocumentId document, String to) {
        boolean tree = document.kind().equals(Sources.TREES);
        return rewrite(
                occurrence -> occurrence.target().equals(document.kind())
                        && occurrence.name().equals(document.name()),
                to,
                (file, xml) -> tree ? TreeRenames.file(file, xml, document.name(), to) : xml);
    }

    /** Renames what a document defines or mentions, wherever the name means that same thing. */
    public SortedMap<DocumentId, byte[]> part(Subject subject, DocumentId document, String from, String to) {
        checkName(subject, document, from, to);
        Namesakes namesakes = new Namesakes(index, subject, from);
        Set<Unit> units = namesakes.alike(document);
        if (units.isEmpty()) {
            throw RenameRefused.because("%s has no %s %s.%s"
                    .formatted(
                            document, subject, Names.quote(from), Names.suggestion(from, namesIn(document, subject))));
        }
        if (!from.equals(to)) {
            refuseClash(subject, units, to);
        }
        return rewrite(
                occurrence ->
                        occurrence.is(subject) && occurrence.name().equals(from) && units.contains(occurrence.unit()),
                to,
                (file, xml) ->
                        units.contains(Unit.of(file)) ? Namesakes.renameInTree(subject, file, xml, from, to) : xml);
    }

    private void checkName(Subject subject, DocumentId document, String from, String to) {
        if (to.isBlank() || to.chars().anyMatch(Character::isISOControl)) {
            throw RenameRefused.because("The new name must be one line of text, and not empty.");
        }
        if (subject == Subject.SUBTREE && to.contains("#")) {
            throw RenameRefused.because("A tree's ID cannot hold #, which parts it from its file in a reference.");
        }
        if (subject != Subject.KEY) {
            return;
        }
        Findings findings = new Findings();
        if (!BlackboardFields.isUsableName(to, Place.top(document), findings)) {
            throw RenameRefused.because(findings.errors().get(0).message());
        }
        if (isSensor(from)) {
            throw RenameRefused.because(Names.quote(from) + " is a sensor, which the world writes under that name.");
        }
        if (isSensor(to)) {
            throw RenameRefused.taken(Names.quote(to) + " is a sensor.");
        }
    }

    private boolean isSensor(String name) {
        return index.host().sensors().stream().anyMatch(sensor -> sensor.name().equals(name));
    }

    private void refuseClash(Subject subject, Set<Unit> renamed, String to) {
        Namesakes rivals = new Namesakes(index, subject, to);
        Set<Unit> both = new HashSet<>(renamed);
        both.addAll(rivals.mentioning());
        rivals.joined(renamed, both).stream()
                // A tree's keys need no declaration, so there any mention is a key in use.
                .filter(unit -> rivals.defining().contains(unit)
                        || (subject == Subject.KEY
                                && rivals.mentioning().contains(unit)
                                && unit.document().kind().equals(Sources.TREES)))
                .map(Unit::document)
                .min(Comparator.naturalOrder())
                .ifPresent(document -> {
                    throw RenameRefused.taken(
                            "%s already has the %s %s.".formatted(document, subject, Names.quote(to)));
                });
    }

    private List<String> namesIn(DocumentId document, Subject subject) {
        Stream<String> trees = index.treeFiles()
                .filter(file -> subject == Subject.SUBTREE && file.id().equals(document))
                .flatMap(file -> file.trees().stream().map(TreeDefinition::id));
        Stream<String> parts = index.occurrences().stream()
                .filter(occurrence ->
                        occurrence.is(subject) && occurrence.place().document().equals(document))
                .map(Occurrence::name);
        return Stream.concat(trees, parts).distinct().toList();
    }

    private SortedMap<DocumentId, byte[]> rewrite(
            Predicate<Occurrence> renamed, String to, BiFunction<DocumentId, byte[], byte[]> inTree) {
        Map<DocumentId, List<Occurrence>> byDocument = index.occurrences().stream()
                .filter(renamed)
                .collect(Collectors.groupingBy(occurrence -> occurrence.place().document()));
        SortedMap<DocumentId, byte[]> changed = new TreeMap<>();
        index.sources().files().forEach((id, before) -> {
            byte[] after = id.kind().equals(Sources.TREES)
                    ? inTree.apply(id, before)
                    : replace(Text.decode(id, before), byDocument.getOrDefault(id, List.of()), to);
            if (!Arrays.equals(before, after)) {
                changed.put(id, after);
            }
        });
        return changed;
    }

    private static byte[] replace(Text text, List<Occurrence> occurrences, String to) {
        StringBuilder edited = new StringBuilder();
        int copied = 0;
        for (Occurrence occurrence : occurrences) {
            edited.append(text.content(), copied, occurrence.span().start()).append(Literal.escape(to));
            copied = occurrence.span().end();
        }
        return text.encode(
                edited.append(text.content(), copied, text.content().length()).toString());
    }
}
