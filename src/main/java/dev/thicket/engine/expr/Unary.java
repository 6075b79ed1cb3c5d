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
        if (!minus && Math.abs(number) > 0x1p63) {
            throw error("is too large to take the complement of");
        }
        return minus ? -number : (double) ~(long) number;
    }
}
