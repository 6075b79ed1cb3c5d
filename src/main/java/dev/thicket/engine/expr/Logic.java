package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;

/** {@code &&} or {@code ||}. */
final class Logic extends TruthTerm {
    private final boolean and;
    private final boolean strict;
    private final Term left;
    private final Term right;

    Logic(CharSequence source, boolean and, Dialect dialect, Term left, Term right) {
        super(source);
        this.and = and;
        this.strict = dialect == Dialect.TREE;
        this.left = left;
        this.right = right;
    }

    @Override
    boolean truth(Agent agent) {
        if (strict) {
            boolean first = left.strictTruth(agent);
            boolean second = right.strictTruth(agent);
            return and ? first && second : first || second;
        }
        return and ? left.truth(agent) && right.truth(agent) : left.truth(agent) || right.truth(agent);
    }
}
