package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Value;

/** The value of a blackboard entry. */
final class Read extends Term {
    private final Variable variable;
    private final boolean plain;

    Read(Variable variable, Dialect dialect) {
        super(variable.name());
        this.variable = variable;
        this.plain = dialect == Dialect.PLAIN;
    }

    Variable variable() {
        return variable;
    }

    @Override
    Value evaluate(Agent agent) {
        Blackboard blackboard = agent.blackboard();
        int slot = variable.slot(blackboard);
        if (!blackboard.has(slot)) {
            throw error("is not on the blackboard");
        }
        Value value = agent.scratch();
        blackboard.read(slot, value);
        if (plain && value.kind() == Kind.INTEGER) {
            value.setReal(value.number());
        }
        return value;
    }

    @Override
    double number(Agent agent) {
        Blackboard blackboard = agent.blackboard();
        int slot = variable.slot(blackboard);
        return blackboard.isNumber(slot) ? blackboard.number(slot) : super.number(agent);
    }

    @Override
    double comparable(Agent agent, Dialect dialect) {
        Blackboard blackboard = agent.blackboard();
        int slot = variable.slot(blackboard);
        return blackboard.isNumber(slot) ? blackboard.number(slot) : super.comparable(agent, dialect);
    }

    @Override
    boolean truth(Agent agent) {
        Blackboard blackboard = agent.blackboard();
        int slot = variable.slot(blackboard);
        return blackboard.isNumber(slot) ? blackboard.number(slot) != 0 : super.truth(agent);
    }
}
