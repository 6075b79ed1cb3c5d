package dev.thicket.runtime;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Event;
import dev.thicket.engine.agent.Locator;
import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.agent.Write;
import dev.thicket.engine.blackboard.Position;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.brain.Brain;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.InvalidDocuments;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.forest.Forest;
import dev.thicket.engine.forest.ForestOrder;
import dev.thicket.engine.forest.ReactionFields;
import dev.thicket.engine.forest.Report;
import dev.thicket.format.UnreadableDocument;
import dev.thicket.format.save.SavedAgent;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One running instance of a design, for one body. Use it from one thread at a time. Whatever is told to it takes effect at
 * the start of its next tick, in the order told.
 */
public final class Mind<T> {
    private static final Place CALL = Place.top(new DocumentId("the game's call", ""));
    private static final Shape EFFECTS =
            Shape.of("edit", "Effects on a forest.").with(ReactionFields.EFFECTS);

    /** The engine's host for a mind, which keeps the engine's interfaces off this public class. */
    private record Seat(Mind<?> mind) implements Locator {
        @Override
        public boolean locate(String object, Value into) {
            Locator locator = mind.design.locator;
            return locator != null && locator.locate(object, into);
        }
    }

    final Agent agent;
    private final Design<T> design;
    private final T body;

    Mind(Design<T> design, T body, long seed) {
        this.design = design;
        this.body = body;
        this.agent = design.program.newAgent("mind", seed);
        // Only a game that has objects pays for the further hop.
        agent.setHost(design.locator == null ? this : new Seat(this));
    }

    @SuppressWarnings("unchecked")
    static <T> Mind<T> of(Agent agent) {
        Object host = Objects.requireNonNull(agent.host());
        return (Mind<T>) (host instanceof Seat seat ? seat.mind() : host);
    }

    public T body() {
        return body;
    }

    /**
     * Reads the sensors and decides. It allocates nothing unless there is a listener.
     *
     * @return a tree's result, after which it starts again; a brain or a forest is always running
     * @throws ThicketException if a document fails, naming the place
     */
    public Result tick() {
        design.sense(body, agent.blackboard());
        try {
            return Result.of(agent.tick(agent.now() + 1));
        } catch (RunFailure e) {
            throw new ThicketException(e);
        }
    }

    /** Halts whatever is running, at once. Another tick would start it afresh. */
    public void halt() {
        try {
            agent.halt();
        } catch (RunFailure e) {
            throw new ThicketException(e);
        }
    }

    public void raise(String event) {
        agent.raise(design.event(event));
    }

    /** The data's values are numbers, booleans, texts, or positions as lists of two numbers. */
    public void raise(String event, Map<String, ?> data) {
        agent.raise(new Event(event, Collections.unmodifiableMap(new LinkedHashMap<>(data))));
    }

    /** Writes a key. Throws {@link ThicketException} if there is no such key, or the value does not suit it. */
    public void set(String key, @Nullable Object value) {
        Findings findings = new Findings();
        Write write = Write.checked(agent.blackboard(), agent.program().limits(), key, Data.of(value, CALL), findings);
        ThicketException.refuseErrors(findings);
        agent.post(Objects.requireNonNull(write));
    }

    /** Offers a sequence of the running forest as an override, whether or not it is available. */
    public void offer(String sequence, int priority) {
        order(ForestOrder.offer(new Reference("sequence", sequence, CALL), priority), new Findings());
    }

    /** Applies a reaction's effects, written as in a forest: {@code do}, {@code passive}, {@code clear} and so on. */
    public void edit(Map<String, ?> effects) {
        Findings findings = new Findings();
        order(ForestOrder.effects(Objects.requireNonNull(EFFECTS.read(Data.of(effects, CALL), findings))), findings);
    }

    private void order(ForestOrder order, Findings findings) {
        order.check(design.program, findings);
        ThicketException.refuseErrors(findings);
        agent.post(order);
    }

    /** The active action's animation has reached the point from which it may be interrupted. */
    public void unlocked() {
        agent.post(Report.UNLOCKED);
    }

    /** The active action's animation has played out. */
    public void completed() {
        agent.post(Report.COMPLETED);
    }

    /** The active action has failed, which also empties the queue. */
    public void failed() {
        agent.post(Report.FAILED);
    }

    /** The brain's present state; null for a lone forest or tree. */
    public @Nullable String state() {
        return Brain.stateOf(agent);
    }

    /** The steps that the running forest has queued. */
    public List<String> queue() {
        return agent.running() instanceof Forest forest ? forest.queue(agent) : List.of();
    }

    /** A copy of the blackboard. A position is a list of its x and y. */
    public Map<String, @Nullable Object> blackboard() {
        Map<String, @Nullable Object> values = agent.blackboard().shown();
        values.replaceAll((key, value) -> Position.asLists(value));
        return values;
    }

    /** Hears each event of the trace, with its {@code tick}, its {@code type} and its other fields. Null stops that. */
    public void listen(@Nullable Consumer<Map<String, Object>> listener) {
        agent.setListener(
                listener == null
                        ? null
                        : event -> {
                            Map<String, Object> fields = event.toMap();
                            fields.remove("agent");
                            listener.accept(fields);
                        });
    }

    /** All of its state as JSON, for a saved game. Call it between ticks. */
    public String save() {
        return SavedAgent.write(agent);
    }

    /**
     * Goes back to a saved state. No action is started or halted: the game restores its own side of those.
     *
     * @throws ThicketException if the text is not a saved mind, which leaves this one as it was
     */
    public void restore(String saved) {
        try {
            agent.copyFrom(SavedAgent.read(saved, design.program));
        } catch (UnreadableDocument | InvalidDocuments e) {
            throw new ThicketException(e);
        }
    }
}
