package dev.thicket.format.save;

import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Key;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Position;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Types;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The entries that differ from how the program starts them. Numbers are kept as their bits, so that none is rounded. */
final class SavedBlackboard {
    private static final Field<Declared> DECLARED =
            Field.optional("declared", Types.oneOf(Declared.class), "Its type; absent if it was unset.");
    private static final Field<Long> WRITES =
            Field.withDefault("writes", Types.whole(0, 1L << 50), 0, "How often it was written.");
    private static final Field<Kind> KIND =
            Field.withDefault("kind", Types.oneOf(Kind.class), Kind.NONE, "What it holds.");
    private static final Field<Long> FIRST =
            Field.withDefault("first", SavedAgent.WORD, 0, "An integer, or the bits of a real or of x.");
    private static final Field<Long> SECOND = Field.withDefault("second", SavedAgent.WORD, 0, "The bits of y.");
    private static final Field<String> TEXT = Field.withDefault("text", Types.TEXT, "", "A text, or an object's name.");
    private static final Field<List<Position>> POSITIONS =
            Field.withDefault("positions", Types.listOf(Types.POSITION), List.of(), "A list.");

    static final Field<Map<String, Definition>> ENTRIES = Field.required(
            "blackboard",
            Types.mapOf(Shape.of("entry", "A saved entry.", DECLARED, WRITES, KIND, FIRST, SECOND, TEXT, POSITIONS)),
            "Its entries.");

    private SavedBlackboard() {}

    static Map<String, Object> write(Blackboard blackboard) {
        Map<String, Object> entries = new LinkedHashMap<>();
        for (int slot = 0; slot < blackboard.size(); slot++) {
            if (!blackboard.isUntouched(slot)) {
                entries.put(blackboard.name(slot), blackboard.has(slot) ? entry(blackboard, slot) : Map.of());
            }
        }
        return entries;
    }

    private static Map<String, Object> entry(Blackboard blackboard, int slot) {
        Value value = new Value();
        blackboard.read(slot, value);
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put(DECLARED.name(), Names.of(blackboard.declared(slot)));
        entry.put(WRITES.name(), blackboard.writes(slot));
        entry.put(KIND.name(), Names.of(value.kind()));
        switch (value.kind()) {
            case INTEGER -> entry.put(FIRST.name(), value.integer());
            case REAL -> entry.put(FIRST.name(), Double.doubleToRawLongBits(value.number()));
            case POSITION -> {
                entry.put(FIRST.name(), Double.doubleToRawLongBits(value.x()));
                entry.put(SECOND.name(), Double.doubleToRawLongBits(value.y()));
            }
            case TEXT, OBJECT -> entry.put(TEXT.name(), value.text());
            case POSITIONS -> entry.put(POSITIONS.name(), value.positions());
            case NONE -> {}
        }
        return entry;
    }

    /** A declared key whose type has changed since the save keeps its new default. */
    static void read(Map<String, Definition> entries, Blackboard blackboard) {
        entries.forEach((name, entry) -> {
            int slot = blackboard.slot(name);
            Declared declared = entry.find(DECLARED);
            Key key = blackboard.keys().declaration(name);
            if (declared == null) {
                blackboard.remove(slot);
            } else if (key == null || key.type() == null || declared == blackboard.declared(slot)) {
                blackboard.restore(slot, declared, entry.get(WRITES), value(entry));
            }
        });
    }

    private static Value value(Definition entry) {
        Value value = new Value();
        double first = Double.longBitsToDouble(entry.get(FIRST));
        switch (entry.get(KIND)) {
            case INTEGER -> value.setInteger(entry.get(FIRST));
            case REAL -> value.setReal(first);
            case POSITION -> value.setPosition(first, Double.longBitsToDouble(entry.get(SECOND)));
            case TEXT -> value.setText(entry.get(TEXT));
            case OBJECT -> value.setObject(entry.get(TEXT));
            case POSITIONS -> value.setPositions(entry.get(POSITIONS));
            case NONE -> value.clear();
        }
        return value;
    }
}
