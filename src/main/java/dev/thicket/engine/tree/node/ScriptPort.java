package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Keys;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.expr.BadExpression;
import dev.thicket.engine.expr.Dialect;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.expr.Scope;
import dev.thicket.engine.expr.Variable;
import dev.thicket.engine.state.ProgramBound;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A port that holds a script: written in the node, or in the entry that it refers to, from which it is compiled when it changes. */
public final class ScriptPort {
    private record Compiled(String text, @Nullable Expression expression) implements ProgramBound {}

    private final Binding port;
    private final Compiled atLoad;
    private final TreeScope scope;
    private final Site site;
    private final int latest;

    public ScriptPort(NodeSetup setup, Port description) {
        port = setup.port(description);
        scope = setup.scope();
        site = setup.site();
        latest = port.entry() == null ? -1 : setup.ref();
        String text = textAtLoad(setup, description.name());
        atLoad = new Compiled(text, text.isEmpty() ? null : setup.expression(description.name(), text));
    }

    private String textAtLoad(NodeSetup setup, String name) {
        Variable entry = port.entry();
        if (entry == null) {
            if (!port.isGiven()) {
                setup.error(name, "needs a script in " + name + ".");
            }
            return Objects.requireNonNullElse(port.literal(), "");
        }
        Keys keys = setup.compilation().keys();
        // Any sensor may turn up in a later text.
        IntStream.range(0, setup.compilation().host().sensors().size()).forEach(keys::markRead);
        int slot = entry.slot(keys.initial());
        if (keys.initial().kind(slot) != Kind.TEXT) {
            setup.error(
                    name,
                    "takes its script from the key " + Names.quote(entry.name())
                            + ", which holds no text when the tree loads. To use the key in a script, leave out the braces.");
        }
        return keys.initial().text(slot);
    }

    /** Null if the script is empty. */
    public @Nullable Expression find(Agent agent) {
        if (latest < 0) {
            return atLoad.expression();
        }
        String text = port.text(agent);
        Compiled compiled = agent.memory().ref(latest) instanceof Compiled earlier ? earlier : atLoad;
        if (!compiled.text().equals(text)) {
            compiled = new Compiled(text, text.isEmpty() ? null : compile(agent, text));
            agent.memory().setRef(latest, compiled);
        }
        return compiled.expression();
    }

    /** The script, if it is written in the node and not empty. */
    public @Nullable Expression fixed() {
        return latest < 0 ? atLoad.expression() : null;
    }

    /** Its strict truth. */
    public boolean test(Agent agent) {
        Expression condition = find(agent);
        if (condition == null) {
            throw site.failure(agent, "has an empty condition.");
        }
        return condition.test(agent);
    }

    private Expression compile(Agent agent, String text) {
        Source source = new Source(text, site.spot().place());
        agent.spend(text.length(), source.place());
        try {
            return Expression.compile(
                    source,
                    Scope.open(
                            key -> scope.variable(key, agent, site),
                            agent.blackboard().keys().enums()),
                    Dialect.TREE,
                    agent.program().limits());
        } catch (BadExpression e) {
            throw site.failure(agent, "was given a script that does not compile. " + e.getMessage());
        }
    }
}
