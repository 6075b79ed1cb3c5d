package dev.thicket.sandbox.refactoring;

import dev.thicket.engine.document.DocumentId;
import dev.thicket.world.scenario.Scenario;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Which units use which. */
final class UnitGraph {
    private final Set<DocumentId> documents;
    private final Map<Unit, Set<Unit>> uses = new LinkedHashMap<>();
    private final Map<Unit, Set<Unit>> users = new HashMap<>();
    private final Map<DocumentId, Set<Unit>> scenarios = new LinkedHashMap<>();

    UnitGraph(Set<DocumentId> documents) {
        this.documents = documents;
        documents.forEach(document -> add(Unit.of(document)));
    }

    Set<Unit> add(Unit unit) {
        if (unit.document().kind().equals(Scenario.FOLDER)) {
            scenarios
                    .computeIfAbsent(unit.document(), any -> new LinkedHashSet<>())
                    .add(unit);
        }
        return uses.computeIfAbsent(unit, any -> new LinkedHashSet<>());
    }

    boolean has(DocumentId document) {
        return documents.contains(document);
    }

    /** Says whether there is such a document. */
    boolean link(Unit user, DocumentId used) {
        if (has(used)) {
            link(user, Unit.of(used));
        }
        return has(used);
    }

    void link(Unit user, Unit used) {
        add(used);
        add(user).add(used);
        users.computeIfAbsent(used, any -> new LinkedHashSet<>()).add(user);
    }

    Set<Unit> units() {
        return uses.keySet();
    }

    /** The unit, and all that it uses directly or through others. */
    Set<Unit> reach(Unit start) {
        return closure(Set.of(start), uses);
    }

    /** Whatever is used together with the units: all that they or their users reach. */
    Set<Unit> company(Collection<Unit> units) {
        return closure(closure(units, users), uses);
    }

    /** The scenarios in which any of these units plays. */
    Set<DocumentId> scenariosOf(Collection<Unit> units) {
        return closure(units, users).stream()
                .map(Unit::document)
                .filter(scenarios::containsKey)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** All that plays in these scenarios. */
    Set<Unit> playingIn(Collection<DocumentId> played) {
        return closure(
                played.stream()
                        .flatMap(scenario -> scenarios.getOrDefault(scenario, Set.of()).stream())
                        .toList(),
                uses);
    }

    private static Set<Unit> closure(Collection<Unit> start, Map<Unit, Set<Unit>> edges) {
        Set<Unit> reached = new LinkedHashSet<>();
        Deque<Unit> waiting = new ArrayDeque<>(start);
        while (!waiting.isEmpty()) {
            Unit unit = waiting.remove();
            if (reached.add(unit)) {
                waiting.addAll(edges.getOrDefault(unit, Set.of()));
            }
        }
        return reached;
    }
}
