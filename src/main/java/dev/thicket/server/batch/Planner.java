package dev.thicket.server.batch;

import dev.thicket.engine.compile.Host;
import dev.thicket.sandbox.batch.Pairs;
import dev.thicket.sandbox.batch.Runs;
import dev.thicket.sandbox.batch.Subject;
import dev.thicket.sandbox.batch.Tally;
import dev.thicket.server.batch.chunk.BatchSettings;
import dev.thicket.server.batch.store.BatchPlan;
import dev.thicket.server.batch.store.PlayLimits;
import dev.thicket.server.batch.store.Sums;
import dev.thicket.server.batch.store.Sweep;
import dev.thicket.server.http.Problems;
import dev.thicket.server.project.StoredProject;
import dev.thicket.server.simulation.run.RunSettings;
import dev.thicket.server.simulation.run.Scenarios;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** Checks a request and pins its documents, so that a batch which starts can also finish. */
@Component
class Planner {
    private static final long GREATEST_SEED = (1L << 53) - 1;
    private static final int MOST_STEPS = 50;
    private static final int MOST_REPORTED = 400_000;

    /** A plan, and its sums before any seed is played. */
    record Planned(BatchPlan plan, Sums empty) {}

    private final Variants variants;
    private final BatchSettings settings;
    private final PlayLimits limits;

    Planner(Variants variants, BatchSettings settings, Host host, RunSettings runs) {
        this.variants = variants;
        this.settings = settings;
        limits = PlayLimits.of(host, runs.limits());
    }

    Planned plan(StoredProject project, NewBatch request) {
        int runs = checkedRuns(request.runs(), countVariants(request));
        long firstSeed = Objects.requireNonNullElse(request.firstSeed(), 0L);
        if (firstSeed < 0 || firstSeed > GREATEST_SEED - runs + 1) {
            throw Problems.invalidAt(
                    "/firstSeed",
                    "Seeds lie in 0 to %d, so the first of %d lies in 0 to %d, and %d does not."
                            .formatted(GREATEST_SEED, runs, GREATEST_SEED - runs + 1, firstSeed));
        }
        List<Scenarios.Pinned> compiled = variants.of(project, request);
        List<BatchPlan.Variant> pinned = compiled.stream()
                .map(each -> new BatchPlan.Variant(each.revisions(), each.changedNumber()))
                .toList();
        List<Tally> empty = new ArrayList<>();
        for (Scenarios.Pinned variant : compiled) {
            Tally tally = Runs.play(variant.scenario(), limits.run(), firstSeed, 0, () -> false)
                    .tally();
            requireRoom(tally.subject(), compiled.size());
            empty.add(tally);
        }
        return new Planned(
                new BatchPlan(request.scenario(), firstSeed, runs, pinned, request.sweep(), limits),
                new Sums(empty, Pairs.NONE));
    }

    /** Each variant has a report of its own, and a batch's are read and written together. */
    private static void requireRoom(Subject subject, int variants) {
        long rows = (long) variants
                * (subject.parts().size()
                        + subject.agents().size()
                        + subject.claims().size());
        if (rows > MOST_REPORTED) {
            throw Problems.invalidAt(
                    variants > 2 ? "/sweep/steps" : "/scenario",
                    String.format(
                            Locale.ROOT,
                            "The batch would report on %,d agents, states, sequences, actions and nodes over all its variants, and the limit is %,d. Use fewer steps, or a smaller scenario.",
                            rows,
                            MOST_REPORTED));
        }
    }

    private static int countVariants(NewBatch request) {
        Sweep sweep = request.sweep();
        if (sweep == null) {
            return request.baseline() == null ? 1 : 2;
        }
        if (request.baseline() != null) {
            throw Problems.invalidAt(
                    "/sweep", "A batch is a comparison or a sweep. Leave out \"baseline\" or \"sweep\".");
        }
        if (sweep.steps() < 2 || sweep.steps() > MOST_STEPS) {
            throw Problems.invalidAt(
                    "/sweep/steps", "A sweep has 2 to %d steps, not %d.".formatted(MOST_STEPS, sweep.steps()));
        }
        if (!Double.isFinite(sweep.from()) || !Double.isFinite(sweep.to())) {
            throw Problems.invalidAt(
                    Double.isFinite(sweep.from()) ? "/sweep/to" : "/sweep/from", "The number is too large.");
        }
        return sweep.steps();
    }

    private int checkedRuns(long runs, int variantCount) {
        if (runs < 1) {
            throw Problems.invalidAt("/runs", "A batch has 1 run or more, not " + runs + ".");
        }
        int most = settings.runs() / variantCount;
        if (runs > most) {
            throw Problems.invalidAt(
                    "/runs",
                    String.format(
                            Locale.ROOT,
                            "%,d runs%s are more than the limit of %,d (thicket.batches.runs). Ask for %,d at most.",
                            runs,
                            variantCount == 1 ? "" : " in each of " + variantCount + " variants",
                            settings.runs(),
                            most));
        }
        return (int) runs;
    }
}
