package dev.thicket.server.simulation.run;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.compile.TreeMeter;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.format.Sources;
import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.Project;
import dev.thicket.sandbox.link.LinkedScenarios;
import dev.thicket.server.load.Footprint;
import dev.thicket.server.load.Heap;
import dev.thicket.server.project.Kinds;
import dev.thicket.server.project.Revisions;
import dev.thicket.server.project.StoredProject;
import dev.thicket.server.simulation.recording.ChangedNumber;
import dev.thicket.server.simulation.recording.RunHeader.Pinning;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.LongAdder;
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

    private static final long CACHED_BYTES = Heap.part(32);
    private static final int BYTES_OF_A_REVISION = 150;
    private static final int BYTES_OF_A_SPAWN = 200;

    private final Revisions revisions;
    private final Host host;
    private final RunSettings settings;
    private final Cache<CompiledScenario, Long> weights =
            Caffeine.newBuilder().weakKeys().build();
    private final Cache<Key, Pinned> compiled = Caffeine.newBuilder()
            .maximumWeight(CACHED_BYTES)
            // However heavy one is, it stays for the next run of it.
            .<Key, Pinned>weigher((key, pinned) -> (int) Math.min(
                    Math.min(CACHED_BYTES / 2, Integer.MAX_VALUE),
                    bytesOf(pinned.scenario()) + (long) BYTES_OF_A_REVISION * key.revisions.size()))
            .expireAfterAccess(Duration.ofMinutes(30))
            .softValues()
            .build();

    Scenarios(Revisions revisions, Host host, RunSettings settings) {
        this.settings = settings;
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

    /** Roughly what a scenario that was compiled here weighs. */
    public long bytesOf(CompiledScenario scenario) {
        return Objects.requireNonNullElse(weights.getIfPresent(scenario), 0L);
    }

    private Pinned compile(
            StoredProject project,
            String name,
            boolean linked,
            Map<DocumentId, Integer> available,
            @Nullable ChangedNumber changed) {
        var key = new Key(project.id(), name, linked, available, changed);
        Pinned known = compiled.getIfPresent(key);
        if (known != null) {
            return known;
        }
        // Not within the cache's own lock, which other keys share: this may queue, and meanwhile another may compile
        // it.
        Sources stored = revisions.sources(project, available);
        known = compiled.getIfPresent(key);
        if (known != null) {
            return known;
        }
        Pinned made = compile(key, changed == null ? stored : changed.applyTo(stored));
        return compiled.get(key, unused -> made);
    }

    private Pinned compile(Key key, Sources sources) {
        var nodes = new LongAdder();
        Host metered = host.with((TreeMeter) nodes::add);
        CompiledScenario scenario = key.linked
                ? LinkedScenarios.compile(sources, metered, key.scenario)
                : Project.open(sources, metered).scenario(key.scenario);
        settings.requireRoomForState(scenario);
        SortedMap<String, Integer> used = new TreeMap<>();
        List<byte[]> texts = new ArrayList<>();
        key.revisions.forEach((document, number) -> {
            if (scenario.documents().contains(document)) {
                used.put(document.toString(), number);
                texts.add(sources.files().get(document));
            }
        });
        long bytes = Footprint.ofAll(texts)
                + TreeMeter.BYTES_OF_A_NODE * nodes.sum()
                + (long) BYTES_OF_A_SPAWN * scenario.program().stage().spawns().size();
        weights.put(scenario, bytes);
        return new Pinned(scenario, used, key.changed);
    }
}
