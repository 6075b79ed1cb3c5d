package dev.thicket.engine.trace;

import dev.thicket.engine.document.NameKind;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one description of an event: of one that agents are told of, or of one in a run's trace. Whoever raises it gives
 * only values, in the order of its fields.
 */
public record EventType(String name, String help, List<Field> fields) {
    /** A field, and what its value names if it is a name. */
    public record Field(String name, @Nullable NameKind names) {}

    public static EventType of(String name, String help) {
        return new EventType(name, help, List.of());
    }

    /** The same event, with more fields whose values are not names. */
    public EventType with(String... plain) {
        return with(Stream.of(plain).map(field -> new Field(field, null)));
    }

    public EventType with(String field, NameKind names) {
        return with(Stream.of(new Field(field, names)));
    }

    /** The same event, with a field that is called after what it names. */
    public EventType with(NameKind names) {
        return with(names.noun(), names);
    }

    private EventType with(Stream<Field> more) {
        return new EventType(name, help, Stream.concat(fields.stream(), more).toList());
    }

    /** Another event with the same fields. */
    public EventType called(String otherName, String otherHelp) {
        return new EventType(otherName, otherHelp, fields);
    }

    public List<String> fieldNames() {
        return fields.stream().map(Field::name).toList();
    }

    /** Refuses values that are not one for each field. */
    public void check(@Nullable Object[] values) {
        if (values.length != fields.size()) {
            throw new IllegalArgumentException(name + " takes a value for each of " + fieldNames());
        }
    }
}
