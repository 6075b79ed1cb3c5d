package dev.thicket.sandbox.refactoring;

import dev.thicket.engine.blackboard.Enums;
import dev.thicket.engine.compile.BlackboardFields;
import dev.thicket.engine.compile.EnumFields;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Findings;
import dev.thicket.format.Sources;
import java.util.List;
import java.util.Set;

/** The keys, events and enums that are worth offering to someone who types in a document. */
public record Vocabulary(
        List<KeyCatalogue.Entry> keys, List<String> events, List<String> undeclaredEvents, Enums enums) {

    public static Vocabulary of(ProjectIndex index, DocumentId document) {
        Set<Unit> company = index.graph()
                .company(index.graph().units().stream()
                        .filter(unit -> unit.document().equals(document))
                        .toList());
        boolean hasBlackboard = company.stream().anyMatch(Vocabulary::isBlackboard);
        List<KeyCatalogue.Entry> keys =
                KeyCatalogue.within(index, unit -> company.contains(unit) || (!hasBlackboard && isBlackboard(unit)))
                        .stream()
                        .filter(Vocabulary::exists)
                        .toList();
        EventNames events = new EventNames(index);
        return new Vocabulary(
                keys, events.all(), events.undeclared(), EnumFields.of(index.documents(), new Findings()));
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
