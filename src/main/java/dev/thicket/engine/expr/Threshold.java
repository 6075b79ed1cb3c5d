package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;

/** A key compared with a number written out: the commonest condition, so it has a term of its own. */
final class Threshold extends TruthTerm {
    private final Read key;
    private final Relation relation;
    private final double number;

    Threshold(CharSequence source, Read key, Relation relation, double number) {
        super(source);
        this.key = key;
        this.relation = relation;
        this.number = number;
    }

    @Override
    boolean truth(Agent agent) {
        return relation.holds(key.comparable(agent), number);
    }
}
