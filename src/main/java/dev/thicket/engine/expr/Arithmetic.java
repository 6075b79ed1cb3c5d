package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Numbers;
import dev.thicket.engine.blackboard.Value;

/** An operator on two numbers. */
final class Arithmetic extends RealTerm {
    private final char operator;
    private final Term left;
    private final Term right;

    Arithmetic(CharSequence source, char operator, Term left, Term right) {
        super(source);
        this.operator = operator;
        this.left = left;
        this.right = right;
    }

    static double apply(char operator, double a, double b) {
        return switch (operator) {
            case '+' -> a + b;
            case '-' -> a - b;
            case '*' -> a * b;
            default -> a / b;
        };
    }

    @Override
    double number(Agent agent) {
        return switch (operator) {
            case '&' -> (double) (bits(left, agent) & bits(right, agent));
            case '|' -> (double) (bits(left, agent) | bits(right, agent));
            case '^' -> (double) (bits(left, agent) ^ bits(right, agent));
            default -> apply(operator, left.number(agent), right.number(agent));
        };
    }

    private static long bits(Term term, Agent agent) {
        Value value = term.operand(agent);
        if (value.kind() == Kind.INTEGER) {
            return value.integer();
        }
        if (value.kind() != Kind.REAL || !Numbers.isWhole(value.number())) {
            throw term.unsuitable(value, "a whole number");
        }
        return (long) value.number();
    }
}
