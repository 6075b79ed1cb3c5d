package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.expr.Variable;
import dev.thicket.engine.tree.node.NodeSetup;
import org.jspecify.annotations.Nullable;

/** Format 4's SetBlackboard. Where the library would erase the target or throw over a C++ type, it writes the value. */
final class Format4SetBlackboard extends BlackboardWrite {
    private final @Nullable Variable target;

    Format4SetBlackboard(NodeSetup setup) {
        super(setup);
        String name = targetName.literal();
        target = name == null ? null : setup.variable(name);
        if ("{=}".equals(setup.attribute("value"))) {
            setup.warning(
                    "value",
                    "copies the key value here, but BehaviorTree.CPP looks for one called =, and throws. Write {value}.");
        }
    }

    @Override
    protected Status run(Agent agent) {
        Blackboard blackboard = agent.blackboard();
        int to = (target != null ? target : scope.variable(targetName.text(agent), agent, site())).slot(blackboard);
        if (source != null && !blackboard.has(source.slot(blackboard))) {
            throw failure(agent, "copies " + Names.quote(source.name()) + ", which is not on the blackboard.");
        }
        if (!blackboard.has(to)) {
            blackboard.create(to, source == null ? Declared.STRING : blackboard.declared(source.slot(blackboard)));
        }
        Value written = source == null ? literal(agent) : value.tryRead(agent);
        if (written == null) {
            explain(agent, Status.FAILURE, "the key to copy has no value");
            return Status.FAILURE;
        }
        if (written.kind() == Kind.TEXT) {
            parse(agent, written, blackboard.declared(to), 4);
        }
        blackboard.write(to, written);
        return Status.SUCCESS;
    }
}
