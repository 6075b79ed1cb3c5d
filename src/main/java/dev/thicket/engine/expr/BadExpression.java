package dev.thicket.engine.expr;

import dev.thicket.engine.document.Names;

/** An expression that cannot be compiled. */
public final class BadExpression extends RuntimeException {
    BadExpression(String text, int offset, String cause, String mend) {
        super(
                cause + " at character " + (offset + 1) + " of `" + Names.shorten(text) + "`." + mend,
                null,
                false,
                false);
    }
}
