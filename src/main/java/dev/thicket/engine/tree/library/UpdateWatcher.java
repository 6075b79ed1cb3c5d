package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.expr.Variable;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Check;
import dev.thicket.engine.tree.node.Decorator;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.Word;
import java.util.List;
import java.util.Objects;

/** Tells whether an entry has been written since it last looked, for the three nodes that ask that. */
final class UpdateWatcher implements Check {
    private static final String NO_UPDATE = "its key has not been written since it last looked";
    private static final Port ENTRY =
            Port.input("entry", Declared.NONE, "The key to watch.").holding(Port.Holds.KEY);
    static final List<NodeType> TYPES = List.of(
            NodeType.condition(
                            "WasEntryUpdated",
                            Groups.BLACKBOARD,
                            "Succeeds if a key has been written since this node last looked.",
                            UpdateWatcher::new,
                            ENTRY)
                    .onlyIn(4),
            gate(
                    "SkipUnlessUpdated",
                    Status.SKIPPED,
                    "Runs its child if a key has been written since this node last looked, and is skipped otherwise."),
            gate(
                    "WaitValueUpdate",
                    Status.RUNNING,
                    "Waits until a key has been written since this node last looked, then runs its child."));

    private final Variable entry;
    private final Word seen;

    private UpdateWatcher(NodeSetup setup) {
        Binding port = setup.port(ENTRY);
        String bare = Objects.requireNonNullElse(port.literal(), "");
        Variable braced = port.entry();
        if (braced == null && bare.isEmpty()) {
            setup.error(ENTRY.name(), "needs the key to watch in entry.");
        }
        if (List.of("=", "{=}").contains(String.valueOf(setup.attribute(ENTRY.name())))) {
            setup.warning(
                    ENTRY.name(),
                    "watches the key entry here, but BehaviorTree.CPP watches one called =. Write {entry}.");
        }
        entry = braced != null ? braced : setup.variable(bare);
        seen = setup.word();
    }

    private static NodeType gate(String id, Status otherwise, String help) {
        return NodeType.of(id, Category.DECORATOR, Groups.BLACKBOARD, help, setup -> new Gate(setup, otherwise), ENTRY)
                .onlyIn(4);
    }

    @Override
    public boolean holds(Agent agent) {
        Blackboard blackboard = agent.blackboard();
        int slot = entry.slot(blackboard);
        if (!blackboard.has(slot) || blackboard.writes(slot) == seen.get(agent)) {
            agent.because(NO_UPDATE);
            return false;
        }
        seen.set(agent, blackboard.writes(slot));
        return true;
    }

    private static final class Gate extends Decorator {
        private final UpdateWatcher watcher;
        private final Status otherwise;
        private final Word childRunning;

        Gate(NodeSetup setup, Status otherwise) {
            super(setup);
            this.otherwise = otherwise;
            watcher = new UpdateWatcher(setup);
            childRunning = setup.word();
        }

        @Override
        protected Status run(Agent agent) {
            if (childRunning.get(agent) == 0 && !watcher.holds(agent)) {
                explain(agent, otherwise, agent.takeReason());
                return otherwise;
            }
            Status result = tickChild(agent);
            childRunning.set(agent, result == Status.RUNNING ? 1 : 0);
            return result;
        }

        @Override
        protected void stop(Agent agent) {
            childRunning.set(agent, 0);
        }
    }
}
