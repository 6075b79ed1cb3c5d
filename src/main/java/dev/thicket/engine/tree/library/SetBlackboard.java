package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.expr.Variable;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.file.Direction;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.TreeScope;
import org.jspecify.annotations.Nullable;

final class SetBlackboard extends Node {
    private static final Port VALUE = Port.input("value", Declared.NONE, "A text, or a {key} to copy.");
    private static final Port TARGET = new Port(
            "output_key",
            Direction.OUTPUT,
            Declared.NONE,
            Port.Holds.KEY,
            null,
            true,
            "The key to write, without braces.");
    static final NodeType TYPE = NodeType.of(
            "SetBlackboard",
            Category.ACTION,
            Groups.BLACKBOARD,
            "Writes a text to a key, or copies one key to another. Fails if the key to copy has no value.",
            SetBlackboard::new,
            VALUE,
            TARGET);

    private final Binding value;
    private final Binding targetName;
    private final @Nullable Variable target;
    private final TreeScope scope;
    private final boolean parses;

    private SetBlackboard(NodeSetup setup) {
        super(setup);
        value = setup.port(VALUE);
        targetName = setup.port(Port.input(TARGET.name(), Declared.STRING, TARGET.help()));
        String name = targetName.literal();
        target = name == null ? null : setup.variable(name);
        scope = setup.scope();
        parses = setup.format() == 4;
    }

    @Override
    protected Status run(Agent agent) {
        Blackboard blackboard = agent.blackboard();
        int to = (target != null ? target : scope.variable(targetName.text(agent), agent, site())).slot(blackboard);
        Variable source = value.entry();
        if (source != null && !blackboard.has(source.slot(blackboard))) {
            throw failure(agent, "copies " + Names.quote(source.name()) + ", which is not on the blackboard.");
        }
        if (!blackboard.has(to)) {
            blackboard.create(to, source == null ? Declared.STRING : blackboard.declared(source.slot(blackboard)));
        }
        Value written = source == null ? value.read(agent) : value.tryRead(agent);
        if (written == null) {
            explain(agent, Status.FAILURE, "the key to copy has no value");
            return Status.FAILURE;
        }
        fit(agent, written, to, source == null);
        blackboard.write(to, written);
        return Status.SUCCESS;
    }

    private void fit(Agent agent, Value written, int to, boolean isLiteral) {
        if (written.kind() != Kind.TEXT) {
            return;
        }
        Blackboard blackboard = agent.blackboard();
        String text = written.text();
        if (isLiteral && !agent.program().limits().allowsText(text)) {
            throw failure(
                    agent, "cannot write its value. " + agent.program().limits().textTooLong());
        }
        if (!parses && isLiteral && blackboard.isNumber(to)) {
            throw failure(agent, "writes text over a number, which format 3 does not allow.");
        }
        if (parses && !blackboard.declared(to).parse(text, written)) {
            throw failure(
                    agent,
                    "cannot write " + Names.quote(text) + " to a key that is declared as "
                            + Names.of(blackboard.declared(to)) + ".");
        }
    }
}
