package dev.thicket.sandbox.refactoring;

import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.DocumentKind;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.tree.file.Include;
import dev.thicket.engine.tree.file.TreeFile;
import dev.thicket.format.DocumentReader;
import dev.thicket.format.Sources;
import dev.thicket.format.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The names in a project's documents, and which documents use which. Every document must parse. */
public final class ProjectIndex {
    private final Host host;
    private final Sources sources;
    private final Documents documents;
    private final List<Occurrence> occurrences = new ArrayList<>();
    private final Map<Unit, Set<Unit>> uses = new LinkedHashMap<>();

    public ProjectIndex(Host host, Sources sources) {
        this.host = host;
        this.sources = sources;
        this.documents = new DocumentReader(host).read(sources);
        Map<String, Map<String, Object>> schemas = new HashMap<>();
        sources.files().forEach((id, bytes) -> {
            usedBy(Unit.of(id));
            DocumentKind kind = host.kind(id.kind());
            if (kind != null) {
                Map<String, Object> schema = schemas.computeIfAbsent(
                        id.kind(), unused -> kind.shape().schema().toMap());
                occurrences.addAll(JsonNames.in(id, Text.decode(id, bytes).content(), schema));
            }
        });
        occurrences.forEach(
                occurrence -> link(occurrence.unit(), new DocumentId(occurrence.target(), occurrence.name())));
        treeFiles().forEach(this::linkIncludes);
    }

    private void linkIncludes(TreeFile file) {
        file.includes().stream()
                .map(include -> Include.resolve(file.id().name(), include.path()))
                .filter(Objects::nonNull)
                .forEach(name -> link(Unit.of(file.id()), new DocumentId(Sources.TREES, name)));
    }

    private void link(Unit user, DocumentId used) {
        Set<Unit> usedSoFar = usedBy(user);
        if (sources.files().containsKey(used)) {
            usedSoFar.add(Unit.of(used));
        }
    }

    private Set<Unit> usedBy(Unit unit) {
        return uses.computeIfAbsent(unit, unused -> new LinkedHashSet<>());
    }

    Host host() {
        return host;
    }

    Sources sources() {
        return sources;
    }

    Documents documents() {
        return documents;
    }

    /** Those in JSON documents, by document and then in written order. */
    List<Occurrence> occurrences() {
        return occurrences;
    }

    Stream<TreeFile> treeFiles() {
        return documents.ids().stream()
                .map(id -> documents.find(id, TreeFile.class))
                .filter(Objects::nonNull);
    }

    Set<Unit> units() {
        return uses.keySet();
    }

    /** The unit, and all that it uses directly or through others. */
    Set<Unit> reach(Unit start) {
        Set<Unit> reached = new LinkedHashSet<>();
        Deque<Unit> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            Unit unit = waiting.remove();
            if (reached.add(unit)) {
                waiting.addAll(uses.getOrDefault(unit, Set.of()));
            }
        }
        return reached;
    }
}
