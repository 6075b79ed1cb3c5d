package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Value;
import java.util.List;

/** Several expressions in a row, with the value of the last. */
final class Statements extends Term {
    private final Term[] statements;

    Statements(CharSequence source, List<Term> statements) {
        super(source);
        this.statements = statements.toArray(Term[]::new);
    }

    @Override
    Value evaluate(Agent agent) {
        for (Term statement : statements) {
            statement.evaluate(agent);
        }
        return agent.scratch();
    }
}
