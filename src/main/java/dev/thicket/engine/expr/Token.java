package dev.thicket.engine.expr;

/** A word of an expression. The end is exclusive. */
record Token(Sort sort, String text, int start, int end) {
    enum Sort {
        NAME,
        INTEGER,
        REAL,
        TEXT,
        SYMBOL,
        END
    }

    boolean is(String symbol) {
        return sort == Sort.SYMBOL && text.equals(symbol);
    }
}
