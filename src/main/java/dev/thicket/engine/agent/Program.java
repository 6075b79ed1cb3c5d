package dev.thicket.engine.agent;

import dev.thicket.engine.blackboard.Keys;
import dev.thicket.engine.state.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compiled documents: immutable, and shared by every agent that runs them on any thread.
 *
 * @param root null for an agent with a blackboard and no behaviour
 * @param behaviours every forest, tree and brain that the root can reach, itself included
 */
public record Program(
        @Nullable Behaviour root, List<Behaviour> behaviours, Layout layout, Keys keys, int tickRate, Limits limits) {

    /** An agent whose draws are those of {@code new SplittableRandom(stream)}. */
    public Agent newAgent(String name, long stream) {
        return new Agent(this, name, stream);
    }

    public <B> List<B> behaviours(Class<B> kind) {
        return behaviours.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
