package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Value;

/** A number or a text written out. */
final class Literal extends Term {
    private final Value value;
    private final boolean numeric;
    private final double number;

    Literal(CharSequence source, Value value) {
        super(source);
        this.value = value;
        this.numeric = value.kind().isNumber();
        this.number = value.number();
    }

    Value value() {
        return value;
    }

    @Override
    Value evaluate(Agent agent) {
        agent.scratch().set(value);
        return agent.scratch();
    }

    @Override
    double number(Agent agent) {
        return numeric ? number : super.number(agent);
    }

    @Override
    double comparable(Agent agent, Dialect dialect) {
        return numeric ? number : super.comparable(agent, dialect);
    }

    @Override
    boolean isNumeric() {
        return numeric;
    }
}
