package dev.thicket.engine.compile;

import dev.thicket.engine.agent.Limits;
import dev.thicket.engine.blackboard.Key;
import dev.thicket.engine.blackboard.KeyType;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.DocumentKind;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Marks;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Type;
import dev.thicket.engine.document.Types;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** The blackboard document. */
public final class BlackboardFields {
    public static final Field<KeyType> TYPE = Field.required(
            "type",
            Types.marked(
                    Types.oneOf(KeyType.class), Marks.HOLDS, Map.of(Names.of(KeyType.OBJECT), NameKind.AGENT.noun())),
            "What the key holds.");
    public static final Field<Data> DEFAULT = Field.optional(
            "default",
            Types.marked(Types.ANY, Marks.IS_VALUE, true),
            "The value at the start of a run; without one, 0, false or empty.");
    public static final Field<String> DESCRIPTION =
            Field.withDefault("description", Types.TEXT, "", "What the key is for.");
    private static final Shape KEY =
            Shape.of("key", "A named value that an agent's behaviours share.", TYPE, DEFAULT, DESCRIPTION);

    public static final Field<Map<String, Definition>> KEYS = Field.withDefault(
            "keys",
            Types.mapOf(Types.definition(NameKind.KEY), KEY),
            Map.of(),
            "The keys by name. A name may be dotted, as combat.target is.");

    public static final DocumentKind KIND = new DocumentKind(
            "blackboards", Shape.of("blackboard", "The typed keys that an agent remembers things in.", KEYS));

    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*+(?:\\.[A-Za-z_]\\w*+)*+");

    private BlackboardFields() {}

    /** The keys of a document. One with a wrong default is reported and keeps the blank one. */
    public static List<Key> keys(Definition blackboard, Host host, Findings findings) {
        List<Key> keys = new ArrayList<>();
        List<Key> sensors = host.sensors();
        blackboard.get(KEYS).forEach((name, key) -> {
            if (!isUsableName(name, key.place(), findings)) {
                return;
            }
            KeyType type = key.get(TYPE);
            Key sensor = sensors.stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst()
                    .orElse(null);
            if (sensor != null && sensor.type() != type) {
                KeyType sensed = Objects.requireNonNull(sensor.type());
                findings.error(
                        key.place(TYPE),
                        Names.quote(name) + " is a sensor of type " + Names.of(sensed) + ". Choose another name.");
            } else {
                keys.add(new Key(name, type, initial(key, host.limits(), findings), key.get(DESCRIPTION)));
            }
        });
        return keys;
    }

    /** The keys of all a project's blackboards. Of two with one name, the later counts. Nothing is reported. */
    public static Map<String, Key> everyKey(Documents documents, Host host) {
        Map<String, Key> all = new LinkedHashMap<>();
        for (String name : documents.names(KIND.folder())) {
            Definition document = documents.find(new DocumentId(KIND.folder(), name), Definition.class);
            if (document != null) {
                keys(document, host, new Findings()).forEach(key -> all.put(key.name(), key));
            }
        }
        return all;
    }

    /** Whether expressions could refer to a key of this name; if not, that is reported. */
    public static boolean isUsableName(String name, Place place, Findings findings) {
        if (NAME.matcher(name).matches()
                && !name.equals("true")
                && !name.equals("false")
                && !name.startsWith("event.")) {
            return true;
        }
        findings.error(
                place,
                Names.quote(name) + " cannot be a key. Use letters, digits and _, starting with a letter, with dots"
                        + " between words if you like; true, false and event.* are taken.");
        return false;
    }

    private static Object initial(Definition key, Limits limits, Findings findings) {
        KeyType type = key.get(TYPE);
        Data given = key.find(DEFAULT);
        Object plain = given == null ? null : given.plain();
        if (given == null || plain == null) {
            return type.blank();
        }
        if (!type.convert(plain, new Value())) {
            Type.expected(type.inWords(), given, findings);
            return type.blank();
        }
        if (plain instanceof String text && !limits.allowsText(text)) {
            findings.error(given.place(), limits.textTooLong());
        }
        return plain;
    }
}
