package dev.thicket.world.expectation;

import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Marks;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Schema;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.document.Type;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.trace.TraceEvent;
import dev.thicket.world.Body;
import dev.thicket.world.Stage;
import dev.thicket.world.World;
import dev.thicket.world.scenario.Spawn;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something to look out for: an event of a run's trace, a condition on a blackboard, or an event while one holds. */
public final class Observation {
    public static final Field<Reference> AGENT = Field.optional(
            "agent",
            Types.reference("agent"),
            "The agent or group that it is about. An event may leave it out, for anybody's.");
    public static final Field<Source> WHEN =
            Field.optional("when", Types.CONDITION, "A condition on the agent's blackboard, checked after each tick.");

    private static final Field<String> EVENT = Field.optional(
            "event",
            Type.of(Schema.of("string").with("enum", TraceTypes.ALL).with(Marks.TRACED, true), Observation::eventType),
            "A type of event in the run's trace, such as action.started.");
    private static final Field<Map<String, Data>> WHERE = Field.withDefault(
            "where",
            Types.mapOf(Types.mention(NameKind.FIELD), Types.ANY),
            Map.of(),
            "Values that the event's fields must have, such as its action.");

    static final Shape SHAPE =
            Shape.of("observation", "An event or a condition to look out for.", AGENT, EVENT, WHERE, WHEN);

    final @Nullable String agent;
    /** The indexes of the agent or its members, ascending. */
    final int[] bodies;

    final @Nullable String event;
    private final Map<String, Data> where;
    private final @Nullable Expression when;

    Observation(Definition written, @Nullable Expression when, Stage stage, Findings findings) {
        Reference named = written.find(AGENT);
        agent = named == null ? null : named.name();
        bodies = named == null
                ? new int[0]
                : stage.members(named, findings).stream().mapToInt(Spawn::index).toArray();
        event = written.find(EVENT);
        where = written.get(WHERE);
        this.when = when;
        if (written.data().member(EVENT.name()) == null && written.data().member(WHEN.name()) == null) {
            findings.error(written.place(), "Say what to look out for, with an \"event\" or a \"when\".");
        } else if (written.has(WHEN) && named == null) {
            findings.error(written.place(WHEN), "A condition reads a blackboard. Say whose, with \"agent\".");
        } else if (written.has(WHERE) && written.data().member(EVENT.name()) == null) {
            findings.error(written.place(WHERE), "These are an event's fields. Name the \"event\" too.");
        }
    }

    private static @Nullable String eventType(Data data, Findings findings) {
        String type = Types.TEXT.read(data, findings);
        if (type != null && !TraceTypes.ALL.contains(type)) {
            findings.error(
                    data.place(),
                    "A run's trace has no event " + Names.quote(type) + "." + Names.suggestion(type, TraceTypes.ALL));
            return null;
        }
        return type;
    }

    /** Whether an event is of its type and agent. */
    boolean concerns(TraceEvent seen, World world) {
        return seen.type().equals(event) && (agent == null || Arrays.binarySearch(bodies, bodyOf(seen, world)) >= 0);
    }

    boolean matches(TraceEvent seen, World world) {
        if (!concerns(seen, world)) {
            return false;
        }
        for (Map.Entry<String, Data> wanted : where.entrySet()) {
            if (!isSame(wanted.getValue().plain(), seen.fields().get(wanted.getKey()))) {
                return false;
            }
        }
        return holds(bodyOf(seen, world), world);
    }

    boolean holds(int body, World world) {
        return when == null || when.test(world.bodies()[body].agent());
    }

    /** The index of the event's agent, or -1. */
    static int bodyOf(TraceEvent event, World world) {
        Body body = event.agent() == null ? null : world.body(event.agent());
        return body == null ? -1 : body.index();
    }

    private static boolean isSame(@Nullable Object wanted, @Nullable Object found) {
        return (wanted instanceof Number one && found instanceof Number other)
                ? one.doubleValue() == other.doubleValue()
                : Objects.equals(wanted, found);
    }
}
