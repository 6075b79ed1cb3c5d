package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Alarms;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Shortcut;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sequences and fallbacks that pick up where they left off. A fallback is a sequence with the results exchanged. */
final class Series extends Node implements Shortcut.Nest {
    private enum Trait {
        /** Ends the pass between two children. */
        YIELDS,

        /** Starts again at the child that failed. */
        SURVIVES_FAILURE,
        SURVIVES_HALT
    }

    static final List<NodeType> TYPES = List.of(
            type(
                    "Sequence",
                    Status.SUCCESS,
                    "Runs its children in order. Fails as soon as one fails, and succeeds when all have succeeded."),
            type(
                            "AsyncSequence",
                            Status.SUCCESS,
                            "A Sequence that lets reactive nodes above it check again between two children.",
                            Trait.YIELDS)
                    .onlyIn(4),
            type(
                            "SequenceWithMemory",
                            Status.SUCCESS,
                            "A Sequence that, after a failure or a halt, carries on from the child that it had reached.",
                            Trait.YIELDS,
                            Trait.SURVIVES_FAILURE,
                            Trait.SURVIVES_HALT)
                    .onlyIn(4),
            type(
                            "SequenceStar",
                            Status.SUCCESS,
                            "A Sequence that, after a failure, carries on from the child that failed. A halt starts it afresh.",
                            Trait.SURVIVES_FAILURE)
                    .onlyIn(3),
            type(
                    "Fallback",
                    Status.FAILURE,
                    "Tries its children in order. Succeeds as soon as one succeeds, and fails when all have failed."),
            type(
                            "AsyncFallback",
                            Status.FAILURE,
                            "A Fallback that lets reactive nodes above it check again between two children.",
                            Trait.YIELDS)
                    .onlyIn(4));

    private final Status onward;
    private final boolean yields;
    private final boolean survivesFailure;
    private final boolean survivesHalt;
    private final int progress;
    private final Alarms alarms;
    private final @Nullable Shortcut shortcut;

    private Series(NodeSetup setup, Status onward, List<Trait> traits) {
        super(setup);
        this.onward = onward;
        yields = traits.contains(Trait.YIELDS);
        survivesFailure = traits.contains(Trait.SURVIVES_FAILURE);
        survivesHalt = traits.contains(Trait.SURVIVES_HALT);
        progress = setup.words(1);
        alarms = setup.alarms();
        shortcut = traits.isEmpty() ? Shortcut.through(this, onward) : null;
    }

    /** @param onward the result of a child after which the next one runs */
    private static NodeType type(String id, Status onward, String help, Trait... traits) {
        return NodeType.of(
                id,
                Category.CONTROL,
                onward == Status.SUCCESS ? Groups.SEQUENCES : Groups.SELECTORS,
                help,
                setup -> new Series(setup, onward, List.of(traits)));
    }

    @Override
    protected Status run(Agent agent) {
        return shortcut != null && isAtRest(agent) && shortcut.isOpen(agent) ? shortcut.take(agent) : carryOn(agent);
    }

    private boolean isAtRest(Agent agent) {
        return !isRunning(agent) && agent.memory().words()[progress] == 0;
    }

    @Override
    public @Nullable Shortcut shortcut() {
        return shortcut;
    }

    @Override
    public void standAt(Agent agent, int child, boolean skipped) {
        markRunning(agent);
        for (int earlier = 0; earlier < child; earlier++) {
            children[earlier].store(agent, onward);
        }
        agent.memory().words()[progress] = skipped ? Progress.of(child + 1, 1) : Progress.of(child, 0);
    }

    @Override
    public Status carryOn(Agent agent) {
        long[] words = agent.memory().words();
        int position = Progress.position(words[progress]);
        int skipped = isIdle(agent) ? 0 : Progress.skipped(words[progress]);
        markRunning(agent);
        while (position < children.length) {
            Node child = children[position];
            boolean pauses = yields && child.isIdle(agent);
            Status result = child.tick(agent);
            if (result == onward) {
                position++;
                if (pauses && position < children.length) {
                    words[progress] = Progress.of(position, skipped);
                    return alarms.yieldPass(agent);
                }
            } else if (result == Status.SKIPPED) {
                position++;
                skipped++;
            } else if (result == Status.RUNNING) {
                words[progress] = Progress.of(position, skipped);
                return result;
            } else {
                int restart = survivesFailure ? position : 0;
                resetFrom(agent, restart);
                words[progress] = Progress.of(restart, skipped);
                explainByChild(agent, result, child, result);
                return result;
            }
        }
        resetAll(agent);
        words[progress] = 0;
        return skipped > 0 && skipped == children.length ? Status.SKIPPED : onward;
    }

    private void resetFrom(Agent agent, int first) {
        for (int index = first; index < children.length; index++) {
            children[index].reset(agent);
        }
    }

    @Override
    protected void stop(Agent agent) {
        if (!survivesHalt) {
            agent.memory().words()[progress] = 0;
        }
    }
}
