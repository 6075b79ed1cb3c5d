package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.expr.Variable;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.TreeScope;
import org.jspecify.annotations.Nullable;

/** What the two formats' SetBlackboard nodes share. */
abstract class BlackboardWrite extends Node {
    final Binding value;
    final Binding targetName;
    final TreeScope scope;

    /** The entry to copy, if it copies one. */
    final @Nullable Variable source;

    private final @Nullable String text;

    BlackboardWrite(NodeSetup setup) {
        super(setup);
        value = setup.port(SetBlackboard.VALUE);
        targetName = setup.port(Port.input(SetBlackboard.TARGET.name(), Declared.STRING, ""));
        scope = setup.scope();
        text = setup.attribute(SetBlackboard.VALUE.name());
        // The library looks only for braces here, so a bare = is text.
        source = "=".equals(text) ? null : value.entry();
    }

    /** The text that is written in the node, in the agent's scratch. */
    final Value literal(Agent agent) {
        if (text == null) {
            return value.read(agent);
        }
        if (!agent.program().limits().allowsText(text)) {
            throw failure(
                    agent, "cannot write its value. " + agent.program().limits().textTooLong());
        }
        agent.scratch().setText(text);
        return agent.scratch();
    }

    final void parse(Agent agent, Value written, Declared type, int format) {
        String given = written.text();
        if (!type.parse(given, format, written)) {
            throw failure(
                    agent,
                    "cannot write " + Names.quote(given) + " to a key that is declared as " + Names.of(type) + ".");
        }
    }
}
