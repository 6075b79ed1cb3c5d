package dev.thicket.server.batch.chunk;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.thicket.format.Sources;
import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.Project;
import dev.thicket.sandbox.batch.Played;
import dev.thicket.sandbox.batch.Runs;
import dev.thicket.server.batch.store.BatchPlan;
import dev.thicket.server.batch.store.BatchRows;
import dev.thicket.server.batch.store.StoredBatch;
import dev.thicket.server.project.PinnedSources;
import dev.thicket.server.simulation.recording.ChangedNumber;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Plays chunks. It writes nothing, so a chunk may be played twice, or left half-way, without harm. */
@Component
class ChunkPlayer {
    private static final long NANOS_BETWEEN_LOOKS = Duration.ofSeconds(1).toNanos();

    private final BatchRows batches;
    private final PinnedSources sources;
    private final Cache<UUID, List<CompiledScenario>> compiled = Caffeine.newBuilder()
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
        List<CompiledScenario> variants = compiled.get(batch.id(), id -> compile(batch));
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

    private List<CompiledScenario> compile(StoredBatch batch) {
        BatchPlan plan = batch.plan();
        List<CompiledScenario> variants = new ArrayList<>();
        for (BatchPlan.Variant variant : plan.variants()) {
            Sources pinned = sources.read(batch.projectId(), variant.revisions());
            ChangedNumber changed = variant.changedNumber();
            variants.add(Project.open(
                            changed == null ? pinned : changed.applyTo(pinned),
                            plan.limits().host())
                    .scenario(plan.scenario()));
        }
        return variants;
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
