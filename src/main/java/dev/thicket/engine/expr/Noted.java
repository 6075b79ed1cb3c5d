package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Value;
import java.util.Objects;

/** A name or a call whose value is told to the witness. */
final class Noted extends Term {
    private final Term term;

    Noted(Term term) {
        super(term.source());
        this.term = term;
    }

    @Override
    Value evaluate(Agent agent) {
        Value value = term.evaluate(agent);
        Objects.requireNonNull(agent.witness()).saw(source(), value);
        return value;
    }

    @Override
    boolean isNumeric() {
        return term.isNumeric();
    }
}
