package dev.thicket.server.batch.chunk;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.thicket.engine.compile.TreeMeter;
import dev.thicket.format.Sources;
import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.Project;
import dev.thicket.sandbox.batch.Played;
import dev.thicket.sandbox.batch.Runs;
import dev.thicket.server.batch.store.BatchPlan;
import dev.thicket.server.batch.store.BatchRows;
import dev.thicket.server.batch.store.StoredBatch;
import dev.thicket.server.load.Footprint;
import dev.thicket.server.load.Heap;
import dev.thicket.server.project.PinnedSources;
import dev.thicket.server.simulation.recording.ChangedNumber;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Plays chunks. It writes nothing, so a chunk may be played twice, or left half-way, without harm. */
@Component
class ChunkPlayer {
    private static final long NANOS_BETWEEN_LOOKS = Duration.ofSeconds(1).toNanos();

    private static final long CACHED_KIBIBYTES = Heap.part(8) >> 10;

    private record Compiled(List<CompiledScenario> variants, long bytes) {}

    private final BatchRows batches;
    private final PinnedSources sources;
    private final Cache<UUID, Compiled> compiled = Caffeine.newBuilder()
            .maximumWeight(CACHED_KIBIBYTES)
            // However heavy one is, it stays for its next chunk.
            .<UUID, Compiled>weigher((id, batch) -> (int) Math.min(CACHED_KIBIBYTES / 4, batch.bytes >> 10))
            .expireAfterAccess(Duration.ofMinutes(5))
            .softValues()
            .build();

    ChunkPlayer(BatchRows batches, PinnedSources sources) {
        this.batches = batches;
        this.sources = sources;
    }

    /** Gives null if the batch has ended, or if the process starts to stop meanwhile. */
    @Nullable
    PlayedChunk play(Chunk chunk, BooleanSupplier stopping) {
        StoredBatch batch = running(chunk.batch());
        if (batch == null) {
            return null;
        }
        List<CompiledScenario> variants = compiled.get(batch.id(), id -> compile(batch)).variants;
        var lookout = new Lookout(batch.id(), stopping);
        long started = System.nanoTime();
        List<Played> results = new ArrayList<>();
        for (CompiledScenario variant : variants) {
            Played played = Runs.play(variant, batch.plan().limits().run(), chunk.firstSeed(), chunk.size(), lookout);
            if (played.outcomes().size() < chunk.size()) {
                return null;
            }
            results.add(played);
        }
        return new PlayedChunk(chunk, results, Duration.ofNanos(System.nanoTime() - started));
    }

    private @Nullable StoredBatch running(UUID batch) {
        return batches.find(batch).filter(StoredBatch::isRunning).orElse(null);
    }

    private Compiled compile(StoredBatch batch) {
        var bytes = new LongAdder();
        TreeMeter meter = nodes -> bytes.add((long) TreeMeter.BYTES_OF_A_NODE * nodes);
        BatchPlan plan = batch.plan();
        List<CompiledScenario> variants = new ArrayList<>();
        for (BatchPlan.Variant variant : plan.variants()) {
            Sources pinned = sources.read(batch.projectId(), variant.revisions());
            bytes.add(Footprint.ofAll(pinned.files().values()));
            ChangedNumber changed = variant.changedNumber();
            variants.add(Project.open(
                            changed == null ? pinned : changed.applyTo(pinned),
                            plan.limits().host().with(meter))
                    .scenario(plan.scenario()));
        }
        return new Compiled(variants, bytes.sum());
    }

    /** Says whether to give up. Another process may have cancelled the batch, so now and then it asks the database. */
    private final class Lookout implements BooleanSupplier {
        private final UUID batch;
        private final BooleanSupplier stopping;
        private long lastLook = System.nanoTime();

        Lookout(UUID batch, BooleanSupplier stopping) {
            this.batch = batch;
            this.stopping = stopping;
        }

        @Override
        public boolean getAsBoolean() {
            long now = System.nanoTime();
            if (now - lastLook < NANOS_BETWEEN_LOOKS) {
                return false;
            }
            lastLook = now;
            return stopping.getAsBoolean() || running(batch) == null;
        }
    }
}
