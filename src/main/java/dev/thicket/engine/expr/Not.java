package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Value;

/** True for 0, and for an object that is nothing. */
final class Not extends TruthTerm {
    private final Term operand;

    Not(CharSequence source, Term operand) {
        super(source);
        this.operand = operand;
    }

    @Override
    boolean truth(Agent agent) {
        if (operand.isNumeric()) {
            return !operand.truth(agent);
        }
        Value value = operand.operand(agent);
        if (value.kind() == Kind.OBJECT) {
            return value.text().isEmpty();
        }
        if (!value.kind().isNumber()) {
            throw operand.unsuitable(value, "true or false");
        }
        return value.number() == 0;
    }
}
