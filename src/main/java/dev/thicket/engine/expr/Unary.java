package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;

/** Minus, or a complement of bits. */
final class Unary extends RealTerm {
    private final boolean minus;
    private final Term operand;

    Unary(CharSequence source, boolean minus, Term operand) {
        super(source);
        this.minus = minus;
        this.operand = operand;
    }

    @Override
    double number(Agent agent) {
        double number = operand.number(agent);
        return minus ? -number : (double) ~(long) number;
    }
}
