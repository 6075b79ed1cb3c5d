package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Children;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.Word;

final class TryCatch extends Node {
    private static final Port ON_HALT = Port.input(
                    "catch_on_halt", Declared.BOOL, "Whether a halt also runs the handler, for one tick.")
            .byDefault("false");
    static final NodeType TYPE = NodeType.of(
                    "TryCatch",
                    Category.CONTROL,
                    Groups.BRANCHES,
                    "Runs all but its last child as a Sequence. If one fails, it runs the last child to clean up, and then fails.",
                    TryCatch::new,
                    ON_HALT)
            .onlyIn(4)
            .taking(new Children(2, Children.ANY, true));

    private final Binding catchOnHalt;

    /** The handler's index. It is the position while the failure is being handled. */
    private final int handler;

    private final Word progress;

    private TryCatch(NodeSetup setup) {
        super(setup);
        catchOnHalt = setup.port(ON_HALT);
        handler = children.length - 1;
        progress = setup.word();
    }

    @Override
    protected Status run(Agent agent) {
        int position = Progress.position(progress.get(agent));
        int skipped = isIdle(agent) ? 0 : Progress.skipped(progress.get(agent));
        markRunning(agent);
        if (position == handler) {
            return handle(agent, skipped);
        }
        for (; position < handler; position++) {
            Status result = children[position].tick(agent);
            if (result == Status.RUNNING) {
                progress.set(agent, Progress.of(position, skipped));
                return result;
            }
            if (result == Status.FAILURE) {
                resetAll(agent);
                return handle(agent, skipped);
            }
            skipped += result == Status.SKIPPED ? 1 : 0;
        }
        resetAll(agent);
        progress.set(agent, 0);
        return skipped == handler ? Status.SKIPPED : Status.SUCCESS;
    }

    private Status handle(Agent agent, int skipped) {
        boolean running = children[handler].tick(agent) == Status.RUNNING;
        progress.set(agent, Progress.of(running ? handler : 0, skipped));
        if (!running) {
            resetAll(agent);
        }
        Status result = running ? Status.RUNNING : Status.FAILURE;
        explain(agent, result, "a child failed, so its handler ran");
        return result;
    }

    @Override
    protected void stop(Agent agent) {
        if (Progress.position(progress.get(agent)) != handler && catchOnHalt.flagOr(agent, false)) {
            for (int index = 0; index < handler; index++) {
                children[index].reset(agent);
            }
            children[handler].tick(agent);
        }
        progress.set(agent, 0);
    }
}
