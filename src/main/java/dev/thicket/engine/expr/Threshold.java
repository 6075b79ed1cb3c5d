package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Blackboard;

/** A key compared with a number written out: the commonest condition, so it has a term of its own. */
final class Threshold extends TruthTerm {
    private final Read key;
    private final int slot;
    private final Relation relation;
    private final double number;
    private final Dialect dialect;

    Threshold(CharSequence source, Read key, Relation relation, double number, Dialect dialect) {
        super(source);
        this.key = key;
        this.slot = key.variable().onlySlot();
        this.relation = relation;
        this.number = number;
        this.dialect = dialect;
    }

    @Override
    boolean truth(Agent agent) {
        Blackboard blackboard = agent.blackboard();
        return relation.holds(
                slot >= 0 && blackboard.isNumber(slot) ? blackboard.number(slot) : key.comparable(agent, dialect),
                number,
                dialect);
    }
}
