package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.agent.Status;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A compiled node, shared by every agent that runs its tree. This class owns the life cycle: ticking, the stored status,
 * resetting and halting. A subclass fills in {@link #run} and, if it has progress to forget, {@link #stop}.
 */
public abstract class Node {
    // A node's mark is one byte of an agent's memory: its stored status, and any result forced on it.
    private static final int STATUS_BITS = 0x7;
    private static final int FORCED_SHIFT = 3;
    private static final int FORCED_BITS = STATUS_BITS << FORCED_SHIFT;

    private static final int IDLE = code(Status.IDLE);
    private static final int RUNNING = code(Status.RUNNING);
    private static final Status[] STATUSES = Status.values();

    protected final Node[] children;
    final int mark;
    private final @Nullable Scripts scripts;
    private final Site site;

    protected Node(NodeSetup setup) {
        children = setup.children().toArray(Node[]::new);
        mark = setup.mark();
        scripts = Scripts.of(setup);
        site = setup.site();
    }

    /** The node's own work, once its preconditions have let it through. */
    protected abstract Status run(Agent agent);

    /** Forgets its progress when it is halted. Its children are reset afterwards. */
    protected void stop(Agent agent) {}

    public final Status tick(Agent agent) {
        byte[] marks = agent.marks();
        if (!agent.visit()) {
            throw overBudget(agent);
        }
        if (scripts != null || marks[mark] > STATUS_BITS || agent.tracing()) {
            return tickInFull(agent, marks);
        }
        Status result = runUnwatched(agent);
        if (result != Status.SKIPPED) {
            marks[mark] = (byte) code(result);
        }
        return result;
    }

    /** Most leaves are a host's. Naming their classes spares each a call that the processor cannot predict. */
    private Status runUnwatched(Agent agent) {
        return this instanceof CheckLeaf check
                ? check.answer(agent)
                : this instanceof ActionLeaf action ? action.proceed(agent) : run(agent);
    }

    private Status tickInFull(Agent agent, byte[] marks) {
        Status result = marks[mark] > STATUS_BITS ? takeForced(agent, marks) : null;
        if (result == null && scripts != null) {
            result = scripts.before(this, agent);
        }
        if (result == null) {
            result = run(agent);
        }
        if (scripts != null && result.isFinished()) {
            scripts.after(result, agent);
        }
        if (result != Status.SKIPPED) {
            marks[mark] = (byte) code(result);
        }
        site.report(agent, result);
        return result;
    }

    private Status takeForced(Agent agent, byte[] marks) {
        Status forced = STATUSES[marks[mark] >> FORCED_SHIFT];
        marks[mark] &= STATUS_BITS;
        reset(agent);
        explain(agent, forced, "its result was forced");
        return forced;
    }

    /** Makes it idle, halting it first if it is running. */
    public final void reset(Agent agent) {
        byte[] marks = agent.marks();
        int before = marks[mark];
        if ((before & STATUS_BITS) == RUNNING) {
            halt(agent, marks);
        } else {
            marks[mark] = (byte) (before & FORCED_BITS);
        }
    }

    private void halt(Agent agent, byte[] marks) {
        stop(agent);
        resetAll(agent);
        marks[mark] &= FORCED_BITS;
        if (scripts != null) {
            scripts.halted(agent);
        }
        site.report(agent, Status.IDLE);
        explain(agent, Status.IDLE, null);
    }

    protected final void resetAll(Agent agent) {
        for (Node child : children) {
            child.reset(agent);
        }
    }

    /** Its stored status, which is never SKIPPED. */
    public final Status stored(Agent agent) {
        return STATUSES[agent.marks()[mark] & STATUS_BITS];
    }

    public final boolean isIdle(Agent agent) {
        return (agent.marks()[mark] & STATUS_BITS) == IDLE;
    }

    public final boolean isRunning(Agent agent) {
        return (agent.marks()[mark] & STATUS_BITS) == RUNNING;
    }

    /** Stores RUNNING ahead of ticking a child. It stays if the node then returns SKIPPED. */
    protected final void markRunning(Agent agent) {
        store(agent, Status.RUNNING);
    }

    /** Stores a result as if a tick had given it. */
    public final void store(Agent agent, Status result) {
        agent.marks()[mark] = (byte) code(result);
    }

    final boolean hasScripts() {
        return scripts != null;
    }

    /** Makes its next tick give this result without running it. */
    public final void force(Agent agent, Status result) {
        byte[] marks = agent.marks();
        marks[mark] = (byte) ((marks[mark] & ~FORCED_BITS) | code(result) << FORCED_SHIFT);
    }

    /** Whether it is running while none of its children is, as a node is that has yielded. */
    public final boolean isBetweenChildren(Agent agent) {
        return isRunning(agent)
                && children.length > 0
                && Arrays.stream(children).noneMatch(child -> child.isRunning(agent));
    }

    /** Charges work beyond its own visit to the tick's budget. */
    protected final void spend(Agent agent, int visits) {
        for (int visit = 0; visit < visits; visit++) {
            if (!agent.visit()) {
                throw overBudget(agent);
            }
        }
    }

    private RunFailure overBudget(Agent agent) {
        return failure(
                agent,
                "was reached after the limit of " + agent.program().limits().visits()
                        + " node visits in one tick. Something above it repeats without ever waiting.");
    }

    /** For a node whose count of children the library minds only now. */
    protected final void requireChildren(Agent agent, Children allowed) {
        if (!allowed.allow(children.length)) {
            throw failure(agent, allowed.mismatch(children.length));
        }
    }

    public final Site site() {
        return site;
    }

    /** Ends the run. The words follow the node's label. */
    protected final RunFailure failure(Agent agent, String words) {
        return site.failure(agent, words);
    }

    /** Tells whoever wants the agent explained how the node came out, and why. Guard any joining of the words. */
    protected final void explain(Agent agent, Status result, @Nullable String why) {
        if (agent.explaining()) {
            site.explain(agent, result, why, null, List.of());
        }
    }

    /** Explains a result by what one of the children did. */
    protected final void explainByChild(Agent agent, Status result, Node child, Status childResult) {
        if (agent.explaining()) {
            explain(agent, result, child.site.id().label() + " " + Site.inWords(childResult));
        }
    }

    @SuppressWarnings("EnumOrdinal")
    private static int code(Status status) {
        return status.ordinal();
    }
}
