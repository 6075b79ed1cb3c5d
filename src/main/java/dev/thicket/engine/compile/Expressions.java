package dev.thicket.engine.compile;

import dev.thicket.engine.agent.Limits;
import dev.thicket.engine.agent.Program;
import dev.thicket.engine.blackboard.Keys;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.expr.Dialect;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.expr.Scope;
import org.jspecify.annotations.Nullable;

/** Compiles the expressions of documents other than trees. Each gives null for no source, or once an error is reported. */
public final class Expressions {
    private final Keys keys;
    private final Limits limits;
    private final Findings findings;
    private final boolean readsEvent;

    Expressions(Keys keys, Limits limits, Findings findings, boolean readsEvent) {
        this.keys = keys;
        this.limits = limits;
        this.findings = findings;
        this.readsEvent = readsEvent;
    }

    /** For expressions that come after the program was made, such as a watch. The program is not changed. */
    public static Expressions over(Program program, Findings findings) {
        return new Expressions(program.keys(), program.limits(), findings, false);
    }

    /** The same, for where {@code event.*} can be read. */
    public Expressions withEvent() {
        return new Expressions(keys, limits, findings, true);
    }

    public @Nullable Expression script(@Nullable Source source) {
        return source == null
                ? null
                : Expression.check(source, Scope.declared(keys, readsEvent), Dialect.PLAIN, limits, findings);
    }

    /** A condition, a weight or any other expression that is wanted for its value. */
    public @Nullable Expression value(@Nullable Source source) {
        Expression expression = script(source);
        if (expression != null && expression.assigns()) {
            findings.warning(
                    expression.source().place(),
                    "This changes the blackboard each time it is checked. To compare, write ==.");
        }
        return expression;
    }

    /** An expression that only looks on, and so may neither assign nor draw. */
    public @Nullable Expression watch(@Nullable Source source) {
        Expression expression = script(source);
        if (expression != null && !expression.isPure()) {
            findings.error(
                    expression.source().place(),
                    "This may only look: it cannot assign or call random. To compare, write ==.");
            return null;
        }
        return expression;
    }
}
