package dev.thicket.sandbox.frame;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Key;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.brain.Brain;
import dev.thicket.engine.forest.Forest;
import dev.thicket.engine.forest.ForestView;
import dev.thicket.engine.trace.Decision;
import dev.thicket.engine.tree.TreeActivity.TreeStatuses;
import dev.thicket.sandbox.Tracer;
import dev.thicket.world.Body;
import dev.thicket.world.BodyView;
import dev.thicket.world.WorldHost;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An agent after a tick: its body, and what its brain is doing.
 *
 * @param state of its brain, if it has one
 * @param decisions those of this tick
 */
public record FrameAgent(
        @JsonUnwrapped BodyView body,
        @Nullable String state,
        List<String> queue,
        @JsonInclude(Include.NON_NULL) @Nullable ForestView forest,
        @JsonInclude(Include.NON_NULL) @Nullable Map<String, @Nullable Object> blackboard,
        @JsonInclude(Include.NON_NULL) @Nullable List<TreeStatuses> trees,
        @JsonInclude(Include.NON_NULL) @Nullable List<Decision> decisions) {

    private static final int BYTES_OF_A_VALUE = 64;
    private static final int BYTES_OF_A_NODE = 16;

    private static final List<String> SENSORS =
            WorldHost.HOST.sensors().stream().map(Key::name).toList();

    /** The details need a tracer that has explained the agent, and are left out without one. */
    static FrameAgent of(Body body, @Nullable Tracer tracer) {
        Agent agent = body.agent();
        Forest forest = agent.running() instanceof Forest running ? running : null;
        return new FrameAgent(
                BodyView.of(body),
                Brain.stateOf(agent),
                forest == null ? List.of() : forest.queue(agent),
                forest == null ? null : forest.view(agent),
                tracer == null ? null : ownKeysFirst(agent),
                tracer == null ? null : tracer.trees(agent),
                tracer == null ? null : tracer.decisions(body.name()));
    }

    /** Roughly what its blackboard and trees add to a frame. */
    static long bytesOfDetail(Agent agent) {
        Blackboard blackboard = agent.blackboard();
        long bytes = blackboard.bytes() + (long) BYTES_OF_A_NODE * agent.marks().length;
        var value = new Value();
        for (int slot = 0; slot < blackboard.size(); slot++) {
            blackboard.read(slot, value);
            int items = value.kind() == Kind.POSITIONS ? value.positions().size() : 0;
            bytes += BYTES_OF_A_VALUE * (1L + items) + blackboard.name(slot).length();
        }
        return bytes;
    }

    /** The world's sensors are many, and would bury the keys that the designer declared. */
    private static Map<String, @Nullable Object> ownKeysFirst(Agent agent) {
        Map<String, @Nullable Object> values = agent.blackboard().shown();
        for (String sensor : SENSORS) {
            if (values.containsKey(sensor)) {
                values.put(sensor, values.remove(sensor));
            }
        }
        return values;
    }

    FrameAgent withoutDetail() {
        return new FrameAgent(body, state, queue, forest, null, null, null);
    }
}
