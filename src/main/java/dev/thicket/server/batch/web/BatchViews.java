package dev.thicket.server.batch.web;

import dev.thicket.server.batch.Batches;
import dev.thicket.server.batch.store.BatchRows;
import dev.thicket.server.batch.store.StoredBatch;
import dev.thicket.server.http.Problem;
import dev.thicket.server.http.Problems;
import dev.thicket.server.project.Projects;
import dev.thicket.server.project.Revisions;
import dev.thicket.server.project.StoredProject;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Describes batches for the API. */
@Component
class BatchViews {
    private final Batches batches;
    private final BatchRows rows;
    private final Projects projects;
    private final Revisions revisions;

    BatchViews(Batches batches, BatchRows rows, Projects projects, Revisions revisions) {
        this.batches = batches;
        this.rows = rows;
        this.projects = projects;
        this.revisions = revisions;
    }

    BatchView of(StoredBatch batch, int variant) {
        return BatchView.of(batch, batches.sums(batch), variant, revisions.numbers(projects.named(batch.project())));
    }

    List<BatchSummary> newestFirst(StoredProject project, @Nullable String scenario, int first, int most) {
        Map<String, Integer> present = revisions.numbers(project);
        return rows.newestFirst(project.id(), scenario, first, most).stream()
                .map(batch -> BatchSummary.of(batch, 0, batch.score(), present))
                .toList();
    }

    /** The variant that a query names. */
    static int variant(StoredBatch batch, int given) {
        return variant(batch, given, Problems::badRequest);
    }

    static int variant(StoredBatch batch, int given, Function<String, Problem> refusal) {
        int last = batch.plan().variants().size() - 1;
        if (given < 0 || given > last) {
            throw refusal.apply("The batch has no variant %d. Its variants are 0 to %d.".formatted(given, last));
        }
        return given;
    }
}
