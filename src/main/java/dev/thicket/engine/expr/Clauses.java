package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A condition of the form {@code a && b && c} that tells the witness which clause was the first to fail. */
final class Clauses extends TruthTerm {
    /** A clause, and the names and calls in it. */
    record Clause(Term term, Set<String> noted) {}

    private final List<Clause> clauses;
    private final boolean strict;

    Clauses(CharSequence source, List<Clause> clauses, Dialect dialect) {
        super(source);
        this.clauses = clauses;
        this.strict = dialect == Dialect.TREE;
    }

    @Override
    boolean truth(Agent agent) {
        Clause failed = null;
        for (int index = 0; index < clauses.size() && (strict || failed == null); index++) {
            Term term = clauses.get(index).term();
            boolean holds = strict ? term.strictTruth(agent) : term.truth(agent);
            if (!holds && failed == null) {
                failed = clauses.get(index);
            }
        }
        if (failed != null) {
            Objects.requireNonNull(agent.witness()).blame(failed.term().source(), failed.noted());
        }
        return failed == null;
    }
}
