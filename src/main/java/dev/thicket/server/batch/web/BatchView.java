package dev.thicket.server.batch.web;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.thicket.sandbox.batch.BatchReport;
import dev.thicket.sandbox.batch.Comparison;
import dev.thicket.sandbox.batch.Summary;
import dev.thicket.sandbox.batch.Tally;
import dev.thicket.server.batch.store.BatchPlan;
import dev.thicket.server.batch.store.StoredBatch;
import dev.thicket.server.batch.store.Sums;
import dev.thicket.server.simulation.recording.ChangedNumber;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A batch with its results so far. */
@Schema(name = "Batch")
record BatchView(
        @JsonUnwrapped BatchSummary batch,
        BatchReport report,
        List<VariantView> variants,

        @Schema(description = "Variant 1 against variant 0.") @Nullable
        Comparison comparison) {

    @Schema(name = "BatchVariant")
    record VariantView(
            Map<String, Integer> revisions,

            @Schema(description = "Of the swept number.") @Nullable
            Double value,

            Summary summary) {

        static VariantView of(BatchPlan.Variant variant, Tally tally) {
            ChangedNumber changed = variant.changedNumber();
            return new VariantView(variant.revisions(), changed == null ? null : changed.value(), Summary.of(tally));
        }
    }

    static BatchView of(
            StoredBatch batch, Sums sums, int variant, Map<String, Integer> present, IntPredicate needsACase) {
        BatchPlan plan = batch.plan();
        return new BatchView(
                BatchSummary.of(batch, variant, sums.score(variant), present),
                BatchReport.of(sums.variants().get(variant), needsACase),
                IntStream.range(0, plan.variants().size())
                        .mapToObj(index -> VariantView.of(
                                plan.variants().get(index), sums.variants().get(index)))
                        .toList(),
                plan.compares() ? Comparison.of(sums.pairs()) : null);
    }
}
