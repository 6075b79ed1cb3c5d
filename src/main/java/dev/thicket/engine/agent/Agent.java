package dev.thicket.engine.agent;

import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.state.Memory;
import dev.thicket.engine.state.SplitMix;
import dev.thicket.engine.trace.Decision;
import dev.thicket.engine.trace.EventType;
import dev.thicket.engine.trace.Evidence;
import dev.thicket.engine.trace.TraceEvent;
import dev.thicket.engine.trace.TraceListener;
import dev.thicket.engine.trace.Witness;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One running instance of a program: its state, and what its behaviours need at hand during a tick. One thread at a time. */
public final class Agent {
    private final Program program;
    private final String name;

    // State, all of which a snapshot copies.
    private final Memory memory;
    /** Those of the memory, which every node reads. */
    private final byte[] marks;

    private final Blackboard blackboard;
    private @Nullable Mailbox mailbox;
    /** False only while the mailbox has nothing posted or arrived, so that most ticks need not touch it. */
    private boolean mayHaveMail;

    private long random;
    private long now = -1;

    // Surroundings.
    private @Nullable Object host;
    private @Nullable TraceListener listener;

    // Scratch, which means nothing between ticks.
    private Value scratch = new Value();
    private @Nullable Scales scales;
    private @Nullable Event event;
    private @Nullable Witness witness;
    private @Nullable String reason;
    private int visitsLeft;
    private int bytesMade;

    Agent(Program program, String name, long stream) {
        this.program = program;
        this.name = name;
        this.memory = new Memory(program.layout());
        this.marks = memory.marks();
        this.blackboard = Blackboard.fresh(program.keys());
        this.random = stream;
        this.visitsLeft = program.limits().visits();
    }

    /** Takes the inputs posted since the last tick and runs the program's behaviour. */
    public Status tick(long tick) {
        begin(tick);
        Behaviour root = program.root();
        return root == null ? Status.RUNNING : root.tick(this);
    }

    /** Starts a tick without running the behaviour, as for an agent whose brain is switched off. */
    public void begin(long tick) {
        now = tick;
        bytesMade = 0;
        visitsLeft = program.limits().visits();
        if (listener != null || witness != null) {
            reason = null;
            witness = listener != null && listener.explains(this) ? new Witness(program.keys()) : null;
        }
        if (mayHaveMail) {
            mayHaveMail = mailbox().deliver(this);
        }
    }

    /** Halts whatever is running. The next tick starts it afresh, in the same state of the brain. */
    public void halt() {
        Behaviour running = running();
        if (running != null) {
            running.halt(this);
        }
    }

    /** The forest or tree that does the work at present. */
    public @Nullable Behaviour running() {
        Behaviour root = program.root();
        return root == null ? null : root.running(this);
    }

    /** The input is taken at the start of the next tick, after those posted before it. */
    public void post(Input input) {
        mailbox().post(input);
    }

    public void raise(Event raised) {
        post(raised);
    }

    /** How many events have arrived on this tick. */
    public int arrivals() {
        return mayHaveMail ? mailbox().arrivals() : 0;
    }

    public Mailbox mailbox() {
        mayHaveMail = true;
        if (mailbox == null) {
            mailbox = new Mailbox();
        }
        return mailbox;
    }

    public Program program() {
        return program;
    }

    public String name() {
        return name;
    }

    public Memory memory() {
        return memory;
    }

    public byte[] marks() {
        return marks;
    }

    public Blackboard blackboard() {
        return blackboard;
    }

    /** The present tick, or the last one between ticks; -1 before the first. */
    public long now() {
        return now;
    }

    public double seconds(long ticks) {
        return ticks / (double) program.tickRate();
    }

    /** The next number of the agent's own stream, from 0 up to but not including 1. */
    public double draw() {
        random = SplitMix.next(random);
        return SplitMix.toDouble(random);
    }

    /** Where its stream of draws has got to. A new agent given this carries on from there. */
    public long stream() {
        return random;
    }

    /** The world's body, or the game's object. */
    public @Nullable Object host() {
        return host;
    }

    public void setHost(@Nullable Object host) {
        this.host = host;
    }

    public @Nullable TraceListener listener() {
        return listener;
    }

    public void setListener(@Nullable TraceListener listener) {
        this.listener = listener;
    }

    /** Guards each {@link #emit}, whose arguments would otherwise be allocated for nobody. */
    public boolean tracing() {
        return listener != null;
    }

    /** Takes a value for each of the type's fields. */
    public void emit(EventType type, @Nullable Object... values) {
        if (listener != null) {
            listener.event(TraceEvent.of(now, type, name, values));
        }
    }

    /** Whether this tick's decisions are wanted. */
    public boolean explaining() {
        return witness != null;
    }

    /** While explaining, what notes the values that expressions read. */
    public @Nullable Witness witness() {
        return witness;
    }

    /** While explaining, why the expression evaluated last came out as it did. */
    public Evidence evidence() {
        return Objects.requireNonNull(witness).evidence();
    }

    public void explain(Decision decision) {
        if (listener != null) {
            listener.decision(this, decision);
        }
    }

    /** An action says why it refuses or fails, as in "the target is out of range". */
    public void because(String words) {
        reason = words;
    }

    /** The reason given since this was last called, if any. */
    public @Nullable String takeReason() {
        String given = reason;
        reason = null;
        return given;
    }

    /** Charges work to this tick's budget, and fails the run at the given place when that is spent. */
    public void spend(int visits, Place place) {
        visitsLeft -= visits;
        if (visitsLeft < 0) {
            throw overBudget(place);
        }
    }

    /** Counts text or events that this tick has made, and says whether the limit allowed them. */
    public boolean make(int bytes) {
        bytesMade += bytes;
        return bytesMade <= Limits.MOST_BYTES_MADE;
    }

    /** The same, but it fails the run at the given place if the limit does not allow them. */
    public void make(int bytes, Place place) {
        if (!make(bytes)) {
            throw new RunFailure(this, place, Limits.MADE_TOO_MUCH);
        }
    }

    /**
     * As {@link #tracing}, for an event of which one tick can have many. It is counted whether or not anybody listens,
     * so that listening changes no run.
     */
    public boolean countsEvent(int characters, Place place) {
        make(Limits.BYTES_OF_AN_EVENT + name.length() + characters, place);
        return tracing();
    }

    /** In the present or last tick. */
    public int bytesMade() {
        return bytesMade;
    }

    public boolean canVisit(int nodes) {
        return visitsLeft >= nodes;
    }

    /** Charges one visit, and says whether the budget allowed it; if not, the caller throws {@link #overBudget}. */
    public boolean visit() {
        return --visitsLeft >= 0;
    }

    boolean visit(int visits) {
        visitsLeft -= visits;
        return visitsLeft >= 0;
    }

    public RunFailure overBudget(Place place) {
        return new RunFailure(
                this,
                place,
                "One tick took more than the limit of " + program.limits().visits() + " node visits.");
    }

    /** The work of the present or last tick. */
    public int visits() {
        return program.limits().visits() - visitsLeft;
    }

    /** Where expressions leave their values. Whatever evaluates anything overwrites it. */
    public Value scratch() {
        return scratch;
    }

    /** Agents that one thread ticks in turn can share a scratch value, which then stays in the processor's cache. */
    public void shareScratch(Value shared) {
        scratch = shared;
    }

    /** Empty scales for a choice among this many candidates. They serve one choice at a time. */
    public Scales scales(int candidates) {
        if (scales == null) {
            scales = new Scales();
        }
        scales.reset(candidates);
        return scales;
    }

    /** The event whose data expressions read as {@code event.*}. */
    public @Nullable Event event() {
        return event;
    }

    public void setEvent(@Nullable Event event) {
        this.event = event;
    }

    /** Becomes a copy of an agent of the same program. Its host and listener stay its own. */
    public void copyFrom(Agent other) {
        memory.copyFrom(other.memory);
        blackboard.copyFrom(other.blackboard);
        if (other.mailbox == null) {
            mailbox = null;
            mayHaveMail = false;
        } else {
            mailbox().copyFrom(other.mailbox);
        }
        random = other.random;
        now = other.now;
    }

    /**
     * Makes this fresh agent carry on from one of a program compiled from earlier documents. If what was running has
     * changed its structure, it is first halted on the old agent, which should therefore be a disposable copy.
     */
    public void carryOver(Agent old) {
        memory.carryOver(old.memory);
        Behaviour before = old.running();
        Behaviour after = running();
        if (before != null && (after == null || !before.signature().equals(after.signature()))) {
            before.halt(old);
            memory.carryOver(old.memory);
        }
        blackboard.carryOver(old.blackboard);
        mailbox().carryOver(old.mailbox());
        random = old.random;
        now = old.now;
    }

    /** Roughly what a copy weighs. */
    public long bytes() {
        return 128 + memory.bytes() + blackboard.bytes() + (mailbox == null ? 0 : mailbox.bytes());
    }
}
