package dev.thicket.sandbox.refactoring;

import dev.thicket.engine.compile.BlackboardFields;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.trace.EventType;
import dev.thicket.format.Sources;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The keys and events that are worth offering to someone who types in a document. */
public record Vocabulary(List<KeyCatalogue.Entry> keys, List<String> events) {

    public static Vocabulary of(ProjectIndex index, DocumentId document) {
        Set<Unit> company = company(index, document);
        boolean hasBlackboard = company.stream().anyMatch(Vocabulary::isBlackboard);
        List<KeyCatalogue.Entry> keys =
                KeyCatalogue.within(index, unit -> company.contains(unit) || (!hasBlackboard && isBlackboard(unit)))
                        .stream()
                        .filter(Vocabulary::exists)
                        .toList();
        Stream<String> raised = index.host().all(EventType.class).stream().map(EventType::name);
        Stream<String> named = index.occurrences().stream()
                .filter(occurrence -> occurrence.target().equals(JsonNames.EVENT))
                .map(Occurrence::name);
        return new Vocabulary(
                keys, Stream.concat(raised, named).distinct().sorted().toList());
    }

    /** Whatever runs on one blackboard with the document. */
    private static Set<Unit> company(ProjectIndex index, DocumentId document) {
        Set<Unit> company = new HashSet<>();
        index.units().stream()
                .map(index::reach)
                .filter(together ->
                        together.stream().anyMatch(unit -> unit.document().equals(document)))
                .forEach(company::addAll);
        return company;
    }

    /** A name that is only mentioned is probably a slip, unless a tree makes the key by writing it. */
    private static boolean exists(KeyCatalogue.Entry key) {
        return key.sensor()
                || key.document() != null
                || key.uses().stream()
                        .anyMatch(use ->
                                use.writes() && use.place().document().kind().equals(Sources.TREES));
    }

    private static boolean isBlackboard(Unit unit) {
        return unit.document().kind().equals(BlackboardFields.KIND.folder());
    }
}
