package dev.thicket.engine.agent;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that an agent is told of. Reactions and transitions read its data, plain values, as {@code event.*}. */
public record Event(String name, Map<String, @Nullable Object> data) implements Input {
    /** Takes each field's name and then its value. */
    public static Event of(String name, @Nullable Object... namesAndValues) {
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        for (int index = 0; index < namesAndValues.length; index += 2) {
            data.put(String.valueOf(namesAndValues[index]), namesAndValues[index + 1]);
        }
        return new Event(name, Collections.unmodifiableMap(data));
    }

    @Override
    public void deliver(Agent agent) {
        agent.mailbox().arrive(this, agent.now());
    }
}
