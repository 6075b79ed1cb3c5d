package dev.thicket.engine.forest;

import dev.thicket.engine.compile.ActionField;
import dev.thicket.engine.compile.BehaviourFields;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Duration;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Schema;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.document.Type;
import dev.thicket.engine.document.Types;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of a forest's action that the runner itself reads. */
public final class ActionFields {
    /** A duration, or a range from which one is drawn. */
    public record Length(Duration shortest, Duration longest, boolean drawn) {}

    private static final Type<Length> LENGTH = Type.of(
            Schema.anyOf(
                            Types.DURATION.schema(),
                            Types.listOf(Types.DURATION)
                                    .schema()
                                    .with("minItems", 2)
                                    .with("maxItems", 2))
                    .editedAs("duration"),
            ActionFields::length);

    public static final Field<Source> WHEN = Field.optional(
                    "when", Types.CONDITION, "It can start only while this holds.")
            .in("Starting");
    public static final Field<Source> DO = Field.optional("do", Types.SCRIPT, "A script that runs once, as it starts.")
            .in("Starting");
    public static final Field<Duration> ATTEMPT_TIMEOUT = Field.withDefault(
                    "attemptTimeout", Types.DURATION, "1s", "How long it may try to start.")
            .in("Starting");
    public static final Field<Length> DURATION = Field.optional(
                    "duration", LENGTH, "How long it lasts, or a range to draw that from. With no other end, one tick.")
            .in("Timing");
    public static final Field<Duration> LOCK = Field.optional(
                    "lock",
                    Types.DURATION,
                    "How long from its start it keeps overrides waiting. Without one, until it ends.")
            .in("Timing");
    public static final Field<Duration> CHAIN_AT = Field.optional(
                    "chainAt", Types.DURATION, "It completes this early if steps are queued, for combos.")
            .in("Timing");
    public static final Field<Boolean> BREAKS_LOCK = Field.withDefault(
                    "breaksLock", Types.FLAG, false, "As an override, it starts even while the lock is held.")
            .in("Timing");
    public static final Field<Source> UNTIL = Field.optional("until", Types.CONDITION, "It completes once this holds.")
            .in("Ending");
    public static final Field<Source> ABORT_IF = Field.optional(
                    "abortIf", Types.CONDITION, "It fails, and the queue is emptied, once this holds.")
            .in("Ending");
    public static final Field<Duration> ACTIVE_TIMEOUT = Field.optional(
                    "activeTimeout", Types.DURATION, "It fails if it stays active for this long.")
            .in("Ending");
    public static final Field<Boolean> EXTERNAL = Field.withDefault(
                    "external", Types.FLAG, false, "The game reports when it ends.")
            .in("Ending");

    /** The one place for what only a game understands, so that a slip in any other field's name is still caught. */
    public static final Field<Map<String, Data>> GAME = Field.optional(
            "game",
            Types.mapOf(Types.ANY),
            "Your game's own data, such as an animation's name. Simulations ignore it.");

    private ActionFields() {}

    /** The shape of an action, with the fields that the host adds. */
    public static Shape shape(Host host) {
        Shape shape = Shape.of(
                        "action",
                        "One thing that an agent does, such as a swing.",
                        DURATION,
                        LOCK,
                        CHAIN_AT,
                        BREAKS_LOCK,
                        WHEN,
                        DO,
                        ATTEMPT_TIMEOUT,
                        UNTIL,
                        ABORT_IF,
                        ACTIVE_TIMEOUT,
                        EXTERNAL,
                        BehaviourFields.TREE,
                        GAME)
                .with(host.all(ActionField.class).stream()
                        .flatMap(added -> added.fields().stream())
                        .toList());
        return host.takesPlainFields()
                ? shape.open()
                : shape.advising("Your game's own data belongs in " + Names.quote(GAME.name()) + ".");
    }

    private static @Nullable Length length(Data data, Findings findings) {
        List<Data> range = data.items();
        if (range == null) {
            Duration fixed = Types.DURATION.read(data, findings);
            return fixed == null ? null : new Length(fixed, fixed, false);
        }
        if (range.size() != 2) {
            return Type.expected("a duration, or a range of two such as [\"20f\", \"50f\"]", data, findings);
        }
        Duration shortest = Types.DURATION.read(range.get(0), findings);
        Duration longest = Types.DURATION.read(range.get(1), findings);
        if (shortest == null || longest == null) {
            return null;
        }
        if (shortest.seconds() > longest.seconds()) {
            findings.error(data.place(), "The range runs backwards. Put the shorter duration first.");
            return null;
        }
        return new Length(shortest, longest, true);
    }
}
