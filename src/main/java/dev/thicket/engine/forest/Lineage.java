package dev.thicket.engine.forest;

import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A forest's parts, with those of the forests that it extends merged in. */
final class Lineage {
    final Map<String, Source> computed = new LinkedHashMap<>();
    final Map<String, Definition> actions = new LinkedHashMap<>();
    final Map<String, Definition> sequences = new LinkedHashMap<>();
    final List<Definition> reactions = new ArrayList<>();
    final List<DocumentId> documents = new ArrayList<>();
    Selection selection = Selection.WEIGHTED;

    Lineage(Definition forest, Documents documents, Findings findings) {
        Deque<Definition> baseFirst = new ArrayDeque<>();
        Set<String> names =
                new LinkedHashSet<>(List.of(forest.place().document().name()));
        for (Definition next = forest; next != null; ) {
            baseFirst.addFirst(next);
            Reference base = next.find(ForestFields.EXTENDS);
            if (base != null && !names.add(base.name())) {
                findings.error(
                        base.place(),
                        "Forests extend each other in a circle: " + String.join(" → ", names) + " → " + base.name()
                                + ". Remove one \"extends\".");
                break;
            }
            next = base == null ? null : documents.open(base, findings);
        }
        baseFirst.forEach(each -> merge(each, findings));
    }

    private void merge(Definition forest, Findings findings) {
        if (forest.has(ForestFields.SELECTION)) {
            selection = forest.get(ForestFields.SELECTION);
        }
        documents.add(forest.place().document());
        computed.putAll(forest.get(ForestFields.COMPUTED));
        actions.putAll(forest.get(ForestFields.ACTIONS));
        reactions.addAll(forest.get(ForestFields.REACTIONS));
        Set<String> own = new HashSet<>();
        for (Definition sequence : forest.get(ForestFields.SEQUENCES)) {
            String id = sequence.get(SequenceFields.ID);
            if (own.add(id)) {
                sequences.put(id, sequence);
            } else {
                findings.error(
                        sequence.place(SequenceFields.ID),
                        "Two sequences are called " + Names.quote(id) + ". Rename one.");
            }
        }
    }
}
