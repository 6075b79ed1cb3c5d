package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Value;

/** {@code condition ? yes : no}. */
final class Choice extends Term {
    private final Term condition;
    private final Term yes;
    private final Term no;
    private final boolean numeric;

    Choice(CharSequence source, Term condition, Term yes, Term no) {
        super(source);
        this.condition = condition;
        this.yes = yes;
        this.no = no;
        this.numeric = yes.isNumeric() && no.isNumeric();
    }

    @Override
    Value evaluate(Agent agent) {
        return (condition.truth(agent) ? yes : no).evaluate(agent);
    }

    @Override
    double number(Agent agent) {
        return (condition.truth(agent) ? yes : no).number(agent);
    }

    @Override
    boolean isNumeric() {
        return numeric;
    }
}
