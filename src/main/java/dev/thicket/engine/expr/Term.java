package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Numbers;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Names;

/** A compiled part of an expression. Terms pass values through the agent's one scratch value, or as plain doubles. */
abstract class Term {
    /** The source of this part, for messages. It is a view, since copies would grow with the square of a long run. */
    private final CharSequence source;

    Term(CharSequence source) {
        this.source = source;
    }

    /** Leaves the value in the agent's scratch and returns that. It may be no value. */
    abstract Value evaluate(Agent agent);

    /** As {@link #evaluate}, where a value is needed. */
    final Value operand(Agent agent) {
        Value value = evaluate(agent);
        if (value.kind() == Kind.NONE) {
            throw error("has no value");
        }
        return value;
    }

    double number(Agent agent) {
        Value value = operand(agent);
        if (!value.kind().isNumber()) {
            throw unsuitable(value, "a number");
        }
        return value.number();
    }

    /** As a number, which text is converted to, for comparing with one. */
    double comparable(Agent agent, Dialect dialect) {
        return toComparable(operand(agent), agent, dialect);
    }

    final double toComparable(Value value, Agent agent, Dialect dialect) {
        if (value.kind().isNumber()) {
            return value.number();
        }
        Value converted = new Value();
        if (value.kind() != Kind.TEXT || !Comparison.toNumber(value.text(), agent, dialect, converted)) {
            throw unsuitable(value, "a number");
        }
        return converted.number();
    }

    /** Any non-zero number is true, and so is an object that is something. Text is first parsed as a real. */
    boolean truth(Agent agent) {
        return truthOf(operand(agent));
    }

    final boolean truthOf(Value value) {
        if (value.kind() == Kind.OBJECT) {
            return !value.text().isEmpty();
        }
        if (value.kind().isNumber()) {
            return value.number() != 0;
        }
        double number = value.kind() == Kind.TEXT ? Numbers.parseReal(value.text()) : Double.NaN;
        if (Double.isNaN(number)) {
            throw unsuitable(value, "true or false");
        }
        return number != 0;
    }

    boolean strictTruth(Agent agent) {
        Value value = operand(agent);
        return toStrict(
                value.kind(),
                value.number(),
                value.kind() == Kind.OBJECT && !value.text().isEmpty());
    }

    final boolean toStrict(Kind kind, double number, boolean isSomething) {
        if (kind == Kind.OBJECT) {
            return isSomething;
        }
        if (!kind.isNumber()) {
            throw error("is " + kind.inWords() + ", where true or false is needed");
        }
        if (number < 0 || (kind == Kind.INTEGER && number > 1)) {
            throw error("is " + Numbers.brief(number)
                    + ", which a tree takes as neither true nor false; compare it instead");
        }
        return number != 0;
    }

    /** Whether every value that this gives is a number. */
    boolean isNumeric() {
        return false;
    }

    final String source() {
        return source.toString();
    }

    final EvaluationError unsuitable(Value value, String wanted) {
        return error("is " + value.brief() + ", where " + wanted + " is needed");
    }

    final EvaluationError error(String words) {
        return new EvaluationError("`" + Names.shorten(source()) + "` " + words + ".");
    }
}
