package dev.thicket.engine.forest;

import dev.thicket.engine.document.Duration;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.document.Types;
import java.util.List;

/** The fields of a forest's reaction. Its effects can also be ordered directly. */
public final class ReactionFields {
    public static final Field<String> ON = Field.required("on", Types.EVENT, "The event that it answers.");
    public static final Field<Duration> DELAY =
            Field.optional("delay", Types.DURATION, "How long after the event it falls due: a reaction time.");
    public static final Field<Source> WHEN = Field.optional(
            "when", Types.CONDITION, "Checked when it falls due. It may read the event's data as event.*.");
    public static final Field<Double> CHANCE =
            Field.withDefault("chance", Types.number(0, 1), 1, "How likely it is to go ahead, from 0 to 1.");
    public static final Field<Reference> SEQUENCE = Field.optional(
            "sequence", StepFields.SEQUENCE_ID, "The sequence that it offers as an override, if that is available.");
    public static final Field<Integer> PRIORITY = Field.withDefault(
            "priority", SequenceFields.PRIORITY, 0, "The higher offer wins, and must be above any hold.");

    public static final Field<Source> DO =
            Field.optional("do", Types.SCRIPT, "A script to run.").in("Effects");
    public static final Field<Duration> PASSIVE = Field.optional(
                    "passive", Types.DURATION, "Stops the forest selecting sequences for this long.")
            .in("Effects");
    public static final Field<Boolean> CLEAR = Field.withDefault(
                    "clear", Types.FLAG, false, "Empties the queue, and cancels an action that has not yet started.")
            .in("Effects");
    public static final Field<List<Object>> PUSH_FRONT = Field.optional(
                    "pushFront", StepFields.STEPS_TYPE, "Steps to put at the front of the queue.")
            .in("Effects");
    public static final Field<List<Object>> APPEND = Field.optional(
                    "append", StepFields.STEPS_TYPE, "Steps to put at the end of the queue.")
            .in("Effects");

    public static final List<Field<?>> EFFECTS = List.of(DO, PASSIVE, CLEAR, PUSH_FRONT, APPEND);

    static final Shape SHAPE = Shape.of(
                    "reaction", "What the forest does about an event.", ON, SEQUENCE, PRIORITY, DELAY, WHEN, CHANCE)
            .with(EFFECTS);

    private ReactionFields() {}
}
