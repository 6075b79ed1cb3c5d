package dev.thicket.server.simulation.run;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.format.Sources;
import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.Project;
import dev.thicket.sandbox.link.LinkedScenarios;
import dev.thicket.server.project.Kinds;
import dev.thicket.server.project.Revisions;
import dev.thicket.server.project.StoredProject;
import dev.thicket.server.simulation.recording.ChangedNumber;
import dev.thicket.server.simulation.recording.RunHeader.Pinning;
import java.time.Duration;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Compiles stored scenarios, once for all the runs that use the same revisions. */
@Component
public class Scenarios {
    /** A scenario, and the revisions of the documents that it uses. */
    public record Pinned(
            CompiledScenario scenario,
            SortedMap<String, Integer> revisions,
            @Nullable ChangedNumber changedNumber) {
        Pinning from(int tick) {
            return new Pinning(tick, revisions, changedNumber);
        }
    }

    private record Key(
            long project,
            String scenario,
            boolean linked,
            Map<DocumentId, Integer> revisions,
            @Nullable ChangedNumber changed) {}

    private final Revisions revisions;
    private final Host host;
    private final Cache<Key, Pinned> compiled = Caffeine.newBuilder()
            .maximumSize(16)
            .expireAfterAccess(Duration.ofMinutes(30))
            .softValues()
            .build();

    Scenarios(Revisions revisions, Host host) {
        this.host = host;
        this.revisions = revisions;
    }

    /** The scenario on the documents as they are now. Errors in those it uses are a 422. */
    public Pinned latest(StoredProject project, String name) {
        return compile(project, name, false, revisions.pin(project), null);
    }

    /** The same, compiled for a linked game. */
    public Pinned latestLinked(StoredProject project, String name) {
        return compile(project, name, true, revisions.pin(project), null);
    }

    public Pinned pinned(
            StoredProject project,
            String name,
            boolean linked,
            Map<String, Integer> pinned,
            @Nullable ChangedNumber changed) {
        Map<DocumentId, Integer> byId = new TreeMap<>();
        pinned.forEach((document, number) -> byId.put(Kinds.idOf(document), number));
        return compile(project, name, linked, byId, changed);
    }

    private Pinned compile(
            StoredProject project,
            String name,
            boolean linked,
            Map<DocumentId, Integer> available,
            @Nullable ChangedNumber changed) {
        return compiled.get(new Key(project.id(), name, linked, available, changed), key -> {
            Sources stored = revisions.sources(project, available);
            Sources sources = changed == null ? stored : changed.applyTo(stored);
            CompiledScenario scenario = linked
                    ? LinkedScenarios.compile(sources, host, name)
                    : Project.open(sources, host).scenario(name);
            SortedMap<String, Integer> used = new TreeMap<>();
            available.forEach((document, number) -> {
                if (scenario.documents().contains(document)) {
                    used.put(document.toString(), number);
                }
            });
            return new Pinned(scenario, used, changed);
        });
    }
}
