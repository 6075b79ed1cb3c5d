package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A nest of plain sequences and fallbacks, flattened to its leaves and a jump for each result. A tick that starts from
 * rest with nobody watching needs only those: the stored statuses between are written if a leaf stops it half-way, and
 * would otherwise just be reset again.
 */
public final class Shortcut {
    /** Each nest copies those inside it, so this bounds what a deep tree spends on them. */
    private static final int MOST_NODES = 128;

    private static final byte[] AT_REST = new byte[MOST_NODES];

    /** What a nest's sequences and fallbacks do for it. */
    public interface Nest {
        @Nullable
        Shortcut shortcut();

        /** Stores what it would have, had its earlier children run in turn and this one been reached or just skipped. */
        void standAt(Agent agent, int child, boolean skipped);

        /** Carries on from what is stored, the long way. */
        Status carryOn(Agent agent);
    }

    private final Node top;
    private final Node[] leaves;

    /** By leaf, the next one to tick. Past the last, the nest is finished with the same result. */
    private final int[] afterSuccess;

    private final int[] afterFailure;

    /** By leaf, the nodes that are entered on the way to it, itself included. */
    private final int[] visits;

    private final int firstMark;
    private final int size;

    private Shortcut(Node top, Status onward, int count) {
        this.top = top;
        leaves = new Node[count];
        afterSuccess = new int[count];
        afterFailure = new int[count];
        visits = new int[count];
        int start = 0;
        for (Node child : top.children) {
            start = add(child, start, onward);
        }
        for (int leaf = 0; leaf < count; leaf++) {
            visits[leaf] = leaves[leaf].mark - (leaf == 0 ? top : leaves[leaf - 1]).mark;
        }
        firstMark = top.mark + 1;
        size = leaves[count - 1].mark - top.mark;
    }

    /**
     * The shortcut through a sequence or a fallback, if all below it are such nodes or leaves, and none has scripts.
     *
     * @param onward the result of a child after which the next one runs
     */
    public static @Nullable Shortcut through(Node top, Status onward) {
        int count = 0;
        int nodes = 0;
        for (Node child : top.children) {
            Shortcut inner = inside(child);
            if (child.hasScripts() || (inner == null && child.children.length > 0)) {
                return null;
            }
            count += inner == null ? 1 : inner.leaves.length;
            nodes += inner == null ? 1 : 1 + inner.size;
        }
        return count == 0 || nodes > MOST_NODES ? null : new Shortcut(top, onward, count);
    }

    private static @Nullable Shortcut inside(Node node) {
        return node instanceof Nest nest ? nest.shortcut() : null;
    }

    private int add(Node child, int start, Status onward) {
        Shortcut inner = inside(child);
        int count = inner == null ? 1 : inner.leaves.length;
        int end = start + count;
        for (int leaf = 0; leaf < count; leaf++) {
            int success = inner == null ? count : inner.afterSuccess[leaf];
            int failure = inner == null ? count : inner.afterFailure[leaf];
            leaves[start + leaf] = inner == null ? child : inner.leaves[leaf];
            afterSuccess[start + leaf] =
                    success < count ? start + success : onward == Status.SUCCESS ? end : leaves.length;
            afterFailure[start + leaf] =
                    failure < count ? start + failure : onward == Status.FAILURE ? end : leaves.length;
        }
        return end;
    }

    /** Whether nobody listens, nothing below is under way or forced, and the tick's budget has room for all of it. */
    public boolean isOpen(Agent agent) {
        return !agent.tracing()
                && agent.canVisit(size)
                && Arrays.equals(agent.marks(), firstMark, firstMark + size, AT_REST, 0, size);
    }

    public Status take(Agent agent) {
        int visited = 0;
        int leaf = 0;
        while (true) {
            visited += visits[leaf];
            Node node = leaves[leaf];
            // Most leaves are a host's. Naming their classes spares each a call that the processor cannot predict.
            Status result = node instanceof CheckLeaf check
                    ? check.answer(agent)
                    : node instanceof ActionLeaf action ? action.begin(agent) : node.run(agent);
            if (result == Status.SUCCESS) {
                leaf = afterSuccess[leaf];
            } else if (result == Status.FAILURE) {
                leaf = afterFailure[leaf];
            } else {
                return stopAt(agent, node, result, visited);
            }
            if (leaf == leaves.length) {
                agent.spend(visited, top.site().spot().place());
                return result;
            }
        }
    }

    private Status stopAt(Agent agent, Node leaf, Status result, int visited) {
        boolean skipped = result == Status.SKIPPED;
        int depth = -1;
        for (Node node = top; node instanceof Nest nest; depth++) {
            int child = node.children.length - 1;
            while (node.children[child].mark > leaf.mark) {
                child--;
            }
            node = node.children[child];
            nest.standAt(agent, child, skipped && node.mark == leaf.mark);
        }
        // Carrying on enters the nodes between again, and each is to count once.
        agent.spend(skipped ? visited - depth : visited, top.site().spot().place());
        if (skipped) {
            return ((Nest) top).carryOn(agent);
        }
        leaf.store(agent, result);
        return result;
    }
}
