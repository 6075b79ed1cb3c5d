package dev.thicket.engine.expr;

import java.util.stream.Stream;

/** A comparison's operator. */
enum Relation {
    EQUAL("=="),
    UNEQUAL("!="),
    BELOW("<"),
    ABOVE(">"),
    AT_MOST("<="),
    AT_LEAST(">=");

    private static final double TOLERANCE = 0x1p-23;

    private final String symbol;

    Relation(String symbol) {
        this.symbol = symbol;
    }

    static Relation of(String symbol) {
        return Stream.of(values())
                .filter(relation -> relation.symbol.equals(symbol))
                .findFirst()
                .orElseThrow();
    }

    /** The library tests the opposite and negates that, so in a tree NaN is in every order, and infinity is not itself. */
    boolean holds(double a, double b, Dialect dialect) {
        if (dialect == Dialect.PLAIN || !Double.isNaN(a - b)) {
            return holds(a, b);
        }
        return this == UNEQUAL || (this != EQUAL && (a != b || holds(a, b)));
    }

    boolean holds(double a, double b) {
        if (this == BELOW) {
            return a < b;
        }
        if (this == ABOVE) {
            return a > b;
        }
        if (this == AT_MOST) {
            return a <= b;
        }
        if (this == AT_LEAST) {
            return a >= b;
        }
        return (a == b || Math.abs(a - b) <= TOLERANCE) == (this == EQUAL);
    }
}
