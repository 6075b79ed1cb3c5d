package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Program;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Findings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A branch that an order queued, as it was written. In this form it outlives a save, or an edit of the documents. */
public record OrderedBranch(Definition written) {
    /** Null if it names something that is no longer there. */
    @Nullable
    Step link(Plan plan, Program program) {
        Findings findings = new Findings();
        List<Step> linked = StepLinker.forOrders(plan, program, findings).steps(List.of(written));
        return findings.hasErrors() ? null : linked.get(0);
    }
}
