package dev.thicket.sandbox;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.trace.Decision;
import dev.thicket.engine.trace.NodeId;
import dev.thicket.engine.trace.TraceEvent;
import dev.thicket.engine.trace.TraceListener;
import dev.thicket.engine.tree.TreeActivity;
import dev.thicket.engine.tree.TreeActivity.TreeStatuses;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Collects what one tick reports: its events, and the decisions and node results of the agents asked for. */
public final class Tracer implements TraceListener {
    /** Hears the result of each node as it is ticked. */
    @FunctionalInterface
    public interface NodeListener {
        void ticked(Agent agent, NodeId node, Status result);
    }

    private final List<TraceEvent> events = new ArrayList<>();
    private final Map<String, List<Decision>> decisions = new HashMap<>();
    private final Map<String, TreeActivity> activity = new HashMap<>();
    private Predicate<String> explained = agent -> false;
    private @Nullable NodeListener nodes;

    /** An event as it is recorded and sent. A run's events are numbered from 1. */
    public static Map<String, Object> numbered(long seq, TraceEvent event) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("seq", seq);
        fields.putAll(event.toMap());
        return fields;
    }

    /** Forgets the last tick. */
    public void beginTick(Predicate<String> agentsToExplain, @Nullable NodeListener nodeListener) {
        events.clear();
        decisions.clear();
        activity.clear();
        explained = agentsToExplain;
        nodes = nodeListener;
    }

    public List<TraceEvent> events() {
        return events;
    }

    public List<Decision> decisions(String agent) {
        return decisions.getOrDefault(agent, List.of());
    }

    public List<TreeStatuses> trees(Agent agent) {
        return activityOf(agent).views(agent);
    }

    @Override
    public void event(TraceEvent event) {
        events.add(event);
    }

    @Override
    public boolean explains(Agent agent) {
        return explained.test(agent.name());
    }

    @Override
    public void decision(Agent agent, Decision decision) {
        decisions.computeIfAbsent(agent.name(), name -> new ArrayList<>()).add(decision);
    }

    @Override
    public void node(Agent agent, NodeId node, Status result) {
        if (agent.explaining()) {
            activityOf(agent).note(node, result);
        }
        if (nodes != null) {
            nodes.ticked(agent, node, result);
        }
    }

    private TreeActivity activityOf(Agent agent) {
        return activity.computeIfAbsent(agent.name(), name -> new TreeActivity());
    }
}
