package dev.thicket.engine.agent;

import dev.thicket.engine.document.Data;
import dev.thicket.engine.state.Weighty;
import dev.thicket.engine.trace.EventType;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something that an agent is told of. Reactions and transitions read its data, plain values, as {@code event.*}.
 *
 * @param routine whether it comes so often, or is so well traced already, that going unanswered is no news
 */
public record Event(String name, Map<String, @Nullable Object> data, boolean routine) implements Input, Weighty {
    private static final int BYTES_OF_A_FIELD = 80;

    public Event(String name, Map<String, @Nullable Object> data) {
        this(name, data, false);
    }

    /** As {@link #of}, for an event that is not traced when it matches nothing. */
    public static Event routine(EventType type, @Nullable Object... values) {
        return new Event(type.name(), of(type, values).data(), true);
    }

    /** Takes a value for each of the type's fields. */
    public static Event of(EventType type, @Nullable Object... values) {
        type.check(values);
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        for (int index = 0; index < values.length; index++) {
            data.put(type.fields().get(index).name(), values[index]);
        }
        return new Event(type.name(), Collections.unmodifiableMap(data));
    }

    /** An event of the user's own. Takes each field's name and then its value. */
    public static Event of(String name, @Nullable Object... namesAndValues) {
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        for (int index = 0; index < namesAndValues.length; index += 2) {
            data.put(String.valueOf(namesAndValues[index]), namesAndValues[index + 1]);
        }
        return new Event(name, Collections.unmodifiableMap(data));
    }

    /** An event whose data was read from a document or a request. */
    public static Event read(String name, Map<String, Data> written) {
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        written.forEach((field, value) -> data.put(field, value.plain()));
        return new Event(name, Collections.unmodifiableMap(data));
    }

    @Override
    public void deliver(Agent agent) {
        agent.mailbox().arrive(this, agent);
    }

    @Override
    public long bytes() {
        long bytes = BYTES_OF_A_FIELD * (1L + data.size()) + name.length();
        for (Object value : data.values()) {
            bytes += value instanceof String text ? text.length() : 0;
        }
        return bytes;
    }
}
