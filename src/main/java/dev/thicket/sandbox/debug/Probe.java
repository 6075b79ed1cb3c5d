package dev.thicket.sandbox.debug;

import dev.thicket.engine.agent.Program;
import dev.thicket.engine.blackboard.Keys;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.expr.Dialect;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.expr.Scope;
import dev.thicket.engine.expr.Variable;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The scope of an expression that only looks on. Beside the declared keys, it sees those that trees have made. */
record Probe(Keys keys) implements Scope {
    /** Null once an error has been reported. */
    static @Nullable Expression compile(Source source, Program program, Findings findings) {
        Expression expression =
                Expression.check(source, new Probe(program.keys()), Dialect.PLAIN, program.limits(), findings);
        if (expression != null && !expression.isPure()) {
            findings.error(
                    source.place(), "This may only look: it cannot assign or call random. To compare, write ==.");
            return null;
        }
        return expression;
    }

    @Override
    public @Nullable Variable resolve(String name) {
        int slot = keys.find(name);
        return slot < 0 ? null : new Variable(name, slot);
    }

    @Override
    public Collection<String> names() {
        return keys.declaredNames().toList();
    }
}
