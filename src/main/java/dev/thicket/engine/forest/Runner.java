package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.state.Backlog;
import dev.thicket.engine.state.Layout;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where one forest keeps its state in an agent's memory, and the reading and writing of it. Indices are stored plus 1. */
final class Runner {
    private static final int CURRENT = 0;
    private static final int ACTIVE = 1;
    private static final int SINCE = 2;
    private static final int LENGTH = 3;
    private static final int UNLOCKED = 4;
    private static final int REPORTS = 5;
    private static final int SEQUENCE = 6;
    private static final int HOLDS = 7;
    private static final int HOLD = 8;
    private static final int PASSIVE_UNTIL = 9;
    private static final int LAST_SELECTED = 10;
    private static final int STREAK = 11;
    private static final int UNSTARTED = 12;
    private static final int PENDING_SEQUENCE = 13;
    private static final int PENDING_MOVE = 14;
    private static final int PENDING_PRIORITY = 15;
    private static final int PENDING_SINCE = 16;
    private static final int QUEUE_CHANGED = 17;
    private static final int WORDS = 18;

    private static final int COMPLETED = 1;
    private static final int FAILED = 2;

    final Plan plan;
    final String signature;

    private final Move[] moves;
    private final Sequence[] sequences;
    private final int base;
    private final int pendingCause;
    private final int queue;
    private final int behindPending;
    private final int scheduled;
    private final int offers;
    private final int ordered;

    Runner(Plan plan, Layout layout) {
        this.plan = plan;
        this.signature = plan.document() + " " + Layout.fingerprint(plan.structure());
        this.moves = plan.moves().toArray(Move[]::new);
        this.sequences = plan.sequences().toArray(Sequence[]::new);
        this.base = layout.words(signature, WORDS);
        this.pendingCause = layout.refs(signature, 1);
        this.queue = layout.backlog(signature + " queue");
        this.behindPending = layout.backlog(signature + " behind pending");
        this.scheduled = layout.backlog(signature + " scheduled");
        this.offers = layout.backlog(signature + " offers");
        this.ordered = layout.backlog(signature + " ordered");
    }

    Move move(int index) {
        return moves[index];
    }

    Sequence sequence(int index) {
        return sequences[index];
    }

    @Nullable
    Sequence sequenceCalled(String id) {
        for (Sequence sequence : sequences) {
            if (sequence.id().equals(id)) {
                return sequence;
            }
        }
        return null;
    }

    Backlog queue(Agent agent) {
        return agent.memory().backlog(queue);
    }

    /** The rest of the pending override's steps. */
    Backlog behindPending(Agent agent) {
        return agent.memory().backlog(behindPending);
    }

    /** Reactions that have yet to fall due. */
    Backlog scheduled(Agent agent) {
        return agent.memory().backlog(scheduled);
    }

    /** This tick's offers from reactions. */
    Backlog offers(Agent agent) {
        return agent.memory().backlog(offers);
    }

    /** This tick's offers from outside. */
    Backlog ordered(Agent agent) {
        return agent.memory().backlog(ordered);
    }

    @Nullable
    Move current(Agent agent) {
        return moveAt(agent, CURRENT);
    }

    boolean isActive(Agent agent) {
        return get(agent, ACTIVE) != 0;
    }

    long age(Agent agent) {
        return agent.now() - get(agent, SINCE);
    }

    long length(Agent agent) {
        return get(agent, LENGTH);
    }

    /** How long the active action should last, counting the host's own idea of that. */
    long expectedLength(Agent agent, Move move) {
        int hosted = move.hosted() == null ? -1 : move.hosted().length();
        return hosted < 0 ? length(agent) : Math.min(hosted, length(agent));
    }

    void attempt(Agent agent, Move move) {
        set(agent, CURRENT, move.index() + 1L);
        set(agent, ACTIVE, 0);
        set(agent, SINCE, agent.now());
    }

    void activate(Agent agent, Move move, long length) {
        attempt(agent, move);
        set(agent, ACTIVE, 1);
        set(agent, LENGTH, length);
        set(agent, UNLOCKED, 0);
        set(agent, REPORTS, 0);
        set(agent, UNSTARTED, 0);
    }

    void dropCurrent(Agent agent) {
        set(agent, CURRENT, 0);
        set(agent, ACTIVE, 0);
    }

    boolean isLocked(Agent agent) {
        Move move = current(agent);
        return move != null && isActive(agent) && get(agent, UNLOCKED) == 0 && age(agent) < move.lock();
    }

    /** Notes what the host says of the active action. Starting another forgets it. */
    void note(Agent agent, Report report) {
        if (report == Report.UNLOCKED) {
            set(agent, UNLOCKED, 1);
        } else {
            set(agent, REPORTS, get(agent, REPORTS) | (report == Report.FAILED ? FAILED : COMPLETED));
        }
    }

    Status reported(Agent agent) {
        long reports = get(agent, REPORTS);
        return reports == 0 ? Status.RUNNING : (reports & FAILED) != 0 ? Status.FAILURE : Status.SUCCESS;
    }

    /** The sequence last selected or applied, until it has run out. */
    @Nullable
    Sequence sequence(Agent agent) {
        return sequenceAt(agent, SEQUENCE);
    }

    /** Starts the sequence's cooldown and takes its hold. */
    void take(Agent agent, Sequence sequence) {
        sequence.coolFor(agent, sequence.cooldown());
        Integer hold = sequence.hold();
        set(agent, SEQUENCE, sequence.index() + 1L);
        set(agent, HOLDS, hold == null ? 0 : 1);
        set(agent, HOLD, hold == null ? 0 : hold);
        queueChanged(agent);
    }

    void endSequence(Agent agent) {
        set(agent, SEQUENCE, 0);
        set(agent, HOLDS, 0);
    }

    boolean holdsOut(Agent agent, int priority) {
        return get(agent, HOLDS) != 0 && priority <= get(agent, HOLD);
    }

    @Nullable
    Integer hold(Agent agent) {
        return get(agent, HOLDS) == 0 ? null : (int) get(agent, HOLD);
    }

    long passiveLeft(Agent agent) {
        return Math.max(0, get(agent, PASSIVE_UNTIL) - Math.max(0, agent.now()));
    }

    void stayPassive(Agent agent, int ticks) {
        set(agent, PASSIVE_UNTIL, Math.max(get(agent, PASSIVE_UNTIL), agent.now() + ticks));
    }

    /** How often in a row the sequence has been self-selected. */
    long streak(Agent agent, Sequence sequence) {
        return get(agent, LAST_SELECTED) == sequence.index() + 1L ? get(agent, STREAK) : 0;
    }

    void countSelection(Agent agent, Sequence sequence) {
        set(agent, STREAK, streak(agent, sequence) + 1);
        set(agent, LAST_SELECTED, sequence.index() + 1L);
        set(agent, UNSTARTED, sequence.index() + 1L);
    }

    void endStreak(Agent agent) {
        set(agent, LAST_SELECTED, 0);
    }

    /** The sequence selected last, if no action has started since. */
    @Nullable
    Sequence unstarted(Agent agent) {
        return sequenceAt(agent, UNSTARTED);
    }

    @Nullable
    Sequence pending(Agent agent) {
        return sequenceAt(agent, PENDING_SEQUENCE);
    }

    Move pendingMove(Agent agent) {
        return Objects.requireNonNull(moveAt(agent, PENDING_MOVE));
    }

    int pendingPriority(Agent agent) {
        return (int) get(agent, PENDING_PRIORITY);
    }

    long pendingAge(Agent agent) {
        return agent.now() - get(agent, PENDING_SINCE);
    }

    /** The event that led to the pending override, unless it was ordered. */
    @Nullable
    String pendingCause(Agent agent) {
        return (String) agent.memory().ref(pendingCause);
    }

    void setPending(Agent agent, Sequence sequence, Move move, int priority, @Nullable String cause) {
        set(agent, PENDING_SEQUENCE, sequence.index() + 1L);
        set(agent, PENDING_MOVE, move.index() + 1L);
        set(agent, PENDING_PRIORITY, priority);
        set(agent, PENDING_SINCE, agent.now());
        agent.memory().setRef(pendingCause, cause);
    }

    void dropPending(Agent agent) {
        set(agent, PENDING_SEQUENCE, 0);
    }

    void queueChanged(Agent agent) {
        set(agent, QUEUE_CHANGED, 1);
    }

    boolean takeQueueChanged(Agent agent) {
        boolean changed = get(agent, QUEUE_CHANGED) != 0;
        set(agent, QUEUE_CHANGED, 0);
        return changed;
    }

    /** Makes the state fresh. Cooldowns are no part of it. */
    void reset(Agent agent) {
        Arrays.fill(agent.memory().words(), base, base + WORDS, 0);
        queue(agent).clear();
        scheduled(agent).clear();
        ordered(agent).clear();
    }

    private @Nullable Move moveAt(Agent agent, int word) {
        int stored = (int) get(agent, word);
        return stored == 0 ? null : moves[stored - 1];
    }

    private @Nullable Sequence sequenceAt(Agent agent, int word) {
        int stored = (int) get(agent, word);
        return stored == 0 ? null : sequences[stored - 1];
    }

    private long get(Agent agent, int word) {
        return agent.memory().words()[base + word];
    }

    private void set(Agent agent, int word, long value) {
        agent.memory().words()[base + word] = value;
    }
}
