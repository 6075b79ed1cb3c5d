package dev.thicket.engine.trace;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that happened. Its fields are plain values, in a fixed order. */
public record TraceEvent(long tick, String type, @Nullable String agent, Map<String, Object> fields) {
    private static final Object NONE = new Object();

    /** Wraps the value of a field that its event always has, so that a null is kept. */
    public static Object orNull(@Nullable Object value) {
        return value == null ? NONE : value;
    }

    /** Takes each field's name and then its value. A field whose value is null is left out. */
    public static TraceEvent of(long tick, String type, @Nullable String agent, @Nullable Object... namesAndValues) {
        Map<String, Object> fields = new LinkedHashMap<>(namesAndValues.length);
        for (int index = 0; index < namesAndValues.length; index += 2) {
            Object value = namesAndValues[index + 1];
            if (value != null) {
                fields.put(String.valueOf(namesAndValues[index]), NONE.equals(value) ? null : value);
            }
        }
        return new TraceEvent(tick, type, agent, Collections.unmodifiableMap(fields));
    }

    /** Takes a value for each of the type's fields. A field whose value is null is left out. */
    public static TraceEvent of(long tick, EventType type, @Nullable String agent, @Nullable Object... values) {
        Map<String, Object> fields = new LinkedHashMap<>(2 * values.length);
        type.check(values);
        for (int index = 0; index < values.length; index++) {
            Object value = values[index];
            if (value != null) {
                fields.put(type.fields().get(index).name(), NONE.equals(value) ? null : value);
            }
        }
        return new TraceEvent(tick, type.name(), agent, Collections.unmodifiableMap(fields));
    }

    /** The event as the API writes it, in a new map. */
    public Map<String, Object> toMap() {
        Map<String, Object> map = new LinkedHashMap<>();
        map.put("tick", tick);
        map.put("type", type);
        if (agent != null) {
            map.put("agent", agent);
        }
        map.putAll(fields);
        return map;
    }
}
