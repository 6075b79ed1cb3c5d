package dev.thicket.engine.expr;

import java.util.List;

/**
 * A parsed expression, before its names are resolved.
 *
 * @param tokens a leaf's one token, a call's name, or the operators between the parts
 * @param height the longest way down from here, which bounds the recursion of whatever walks it
 */
record Syntax(Form form, List<Token> tokens, List<Syntax> parts, int start, int end, int height) {
    enum Form {
        LITERAL,
        NAME,
        CALL,
        UNARY,
        BINARY,
        COMPARISON,
        CHOICE,
        ASSIGNMENT,
        SCRIPT
    }

    Token token() {
        return tokens.get(0);
    }

    Syntax part(int index) {
        return parts.get(index);
    }

    Syntax spanning(int from, int to) {
        return new Syntax(form, tokens, parts, from, to, height);
    }
}
