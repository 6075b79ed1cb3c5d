package dev.thicket.sandbox.batch;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.trace.NodeId;
import dev.thicket.engine.trace.TraceEvent;
import dev.thicket.engine.trace.TraceListener;
import dev.thicket.world.Stage;
import dev.thicket.world.scenario.Spawn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Listens to one run after another, in ascending order of seed, and counts what happens. */
final class Clerk implements TraceListener {
    static final double THOUSANDTHS = 1000;
    private static final String SHOT = "shot";

    /** One agent's place in the present run. */
    private static final class Progress {
        final Ledger ledger;

        @Nullable
        String lastAction;

        @Nullable
        String state;

        int stateSince;

        Progress(Ledger ledger) {
            this.ledger = ledger;
        }
    }

    /** The events since {@link #begin} or since the caller last cleared them. */
    final List<TraceEvent> events = new ArrayList<>();

    private final Ledger whole = new Ledger("");
    private final Map<String, Ledger> groups = new HashMap<>();
    private final Map<String, Progress> agents = new HashMap<>();
    private final IdentityHashMap<NodeId, Counter> nodes = new IdentityHashMap<>();
    private final int mostFollowers;
    private long seed;

    Clerk(Stage stage, Subject subject) {
        mostFollowers = Followers.mostKept(subject);
        for (Spawn spawn : stage.spawns()) {
            agents.put(spawn.name(), new Progress(groups.computeIfAbsent(spawn.group(), Ledger::new)));
        }
    }

    void begin(long runSeed) {
        seed = runSeed;
        events.clear();
    }

    void end(Outcome outcome, int tickRate) {
        for (Progress agent : agents.values()) {
            leaveState(agent, outcome.ticks());
            agent.lastAction = null;
        }
        if (outcome.failure() == null) {
            count(Measure.WIN, Objects.requireNonNullElse(outcome.winner(), ""), outcome.ticks() - 1);
            long tenths = Math.round(10.0 * (outcome.ticks() % tickRate) / tickRate);
            whole.counter(Measure.LENGTH, Integer.toString(outcome.ticks() / tickRate), Long.toString(tenths))
                    .add(1, seed, outcome.ticks() - 1);
        }
    }

    /** Counts something of the run as a whole. */
    void count(Measure measure, String name, int tick) {
        whole.counter(measure, name, "").add(1, seed, tick);
    }

    List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        whole.addTo(entries);
        groups.values().forEach(ledger -> ledger.addTo(entries));
        return entries;
    }

    @Override
    public boolean wantsQueues() {
        return false;
    }

    @Override
    public void node(Agent agent, NodeId node, Status result) {
        if (result == Status.IDLE || result == Status.SKIPPED) {
            return;
        }
        Counter counter = nodes.get(node);
        if (counter == null) {
            counter = whole.counter(Measure.NODE, node.document().toString(), Part.locationOf(node));
            nodes.put(node, counter);
        }
        counter.add(1, seed, (int) agent.now());
    }

    @Override
    public void event(TraceEvent event) {
        events.add(event);
        Progress agent = event.agent() == null ? null : agents.get(event.agent());
        if (agent == null) {
            return;
        }
        Ledger ledger = agent.ledger;
        switch (event.type()) {
            case "action.started" -> started(agent, text(event, "action"), event);
            case "move.started" -> add(ledger, Measure.MOVE, text(event, "action"), "", event);
            case "weapon.fired" -> add(ledger, Measure.MOVE, SHOT, "", event);
            case "hit" -> struck(ledger, event);
            case "sequence.selected" -> add(ledger, Measure.SELECTED, text(event, "sequence"), "", event);
            case "sequence.entered" -> add(ledger, Measure.ENTERED, text(event, "sequence"), "", event);
            case "override.applied", "override.ignored", "override.expired" ->
                add(ledger, Measure.OVERRIDE, text(event, "sequence"), event.type(), event);
            case "branch.chosen" -> add(whole, Measure.BRANCH, text(event, "branch"), text(event, "option"), event);
            case "state.entered" -> entered(agent, text(event, "state"), event);
            case "destroyed" -> leaveState(agent, (int) event.tick() + 1);
            default -> {}
        }
    }

    private void started(Progress agent, String action, TraceEvent event) {
        add(agent.ledger, Measure.ACTION, action, "", event);
        if (agent.lastAction != null) {
            agent.ledger.followers(agent.lastAction, mostFollowers).add(action, seed, (int) event.tick());
        }
        agent.lastAction = action;
    }

    private void struck(Ledger ledger, TraceEvent event) {
        String action = text(event, "action");
        add(ledger, Measure.BLOW, action, text(event, "outcome"), event);
        if (event.fields().get("damage") instanceof Double damage) {
            ledger.counter(Measure.DAMAGE, action, "").add(Math.round(damage * THOUSANDTHS), seed, (int) event.tick());
        }
    }

    private void entered(Progress agent, String state, TraceEvent event) {
        leaveState(agent, (int) event.tick());
        add(agent.ledger, Measure.STATE, state, "", event);
        agent.state = state;
        agent.stateSince = (int) event.tick();
    }

    private void leaveState(Progress agent, int tick) {
        if (agent.state != null) {
            // The example's tick is left at 0: members of a group end their states in no fixed order.
            agent.ledger.counter(Measure.STATE_TICKS, agent.state, "").add(tick - agent.stateSince, seed, 0);
            agent.state = null;
        }
    }

    private void add(Ledger ledger, Measure measure, String name, String detail, TraceEvent event) {
        ledger.counter(measure, name, detail).add(1, seed, (int) event.tick());
    }

    private static String text(TraceEvent event, String field) {
        return String.valueOf(event.fields().get(field));
    }
}
