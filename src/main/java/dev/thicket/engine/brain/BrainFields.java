package dev.thicket.engine.brain;

import dev.thicket.engine.compile.BehaviourFields;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.DocumentKind;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Marks;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.document.Type;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.trace.EventType;
import java.util.List;

/** The brain document. */
public final class BrainFields {
    public static final String FOLDER = "brains";

    static final EventType TREE_SUCCESS =
            EventType.of("tree.success", "The tree of the brain's present state succeeds.");
    static final EventType TREE_FAILURE = EventType.of("tree.failure", "The tree of the brain's present state fails.");

    /** What a brain raises for its own transitions. */
    public static final List<EventType> EVENTS = List.of(TREE_SUCCESS, TREE_FAILURE);

    private static final Type<Reference> STATE_ID = Types.reference("state");

    public static final Field<String> ID =
            Field.required("id", Types.definition(NameKind.STATE), "The name by which transitions refer to it.");
    public static final Field<Source> ON_ENTRY = Field.optional(
            "onEntry",
            Types.marked(Types.SCRIPT, Marks.CAUSED_BY, "transitions/to"),
            "A script run on entering. It may read the causing event's data as event.*.");
    public static final Field<Source> ON_EXIT = Field.optional(
            "onExit",
            Types.marked(Types.SCRIPT, Marks.CAUSED_BY, "transitions/from"),
            "A script run on leaving. It may read the causing event's data as event.*.");
    private static final Shape STATE = Shape.of(
            "state",
            "A mode of the agent, which runs one behaviour or none.",
            ID,
            BehaviourFields.TREE,
            BehaviourFields.FOREST,
            ON_ENTRY,
            ON_EXIT);

    public static final Field<Reference> FROM =
            Field.optional("from", STATE_ID, "The state that it leaves. Without one, any state.");
    public static final Field<Reference> TO = Field.required("to", STATE_ID, "The state that it enters.");
    public static final Field<String> ON = Field.optional(
            "on",
            Types.EVENT,
            "The event that fires it, such as sight.gained, message.help, command.patrol, tree.success or tree.failure.");
    public static final Field<Source> WHEN = Field.optional(
            "when", Types.CONDITION, "It fires only while this holds; with no event, as soon as it does.");
    public static final Field<Source> DO = Field.optional(
            "do", Types.SCRIPT, "A script run between the exit script and the entry script. It may read event.*.");
    public static final Field<WaitFor> WAIT_FOR = Field.withDefault(
            "waitFor",
            Types.oneOf(WaitFor.class),
            WaitFor.LOCK,
            "What a forest may finish first: its animation lock, nothing, or its sequence.");
    public static final Field<Boolean> RESTART = Field.withDefault(
            "restart", Types.FLAG, false, "From any state: it also fires when the agent is already in its target.");
    private static final Shape TRANSITION =
            Shape.of("transition", "A way from one state to another.", FROM, TO, ON, WHEN, DO, WAIT_FOR, RESTART);

    public static final Field<Reference> BLACKBOARD = Field.optional(
            "blackboard", Types.reference("blackboards"), "The keys that this brain and its behaviours use.");
    public static final Field<Reference> INITIAL =
            Field.optional("initial", STATE_ID, "The state to begin in. Without one, the first.");
    public static final Field<List<Definition>> STATES =
            Field.withDefault("states", Types.listOf(STATE), List.of(), "Its states.");
    public static final Field<List<Definition>> TRANSITIONS = Field.withDefault(
            "transitions",
            Types.listOf(TRANSITION),
            List.of(),
            "The first that can fire does, and those from any state are tried first.");

    public static final DocumentKind KIND = new DocumentKind(
            FOLDER,
            Shape.of(
                    "brain",
                    "A state machine that decides which behaviour runs.",
                    BLACKBOARD,
                    INITIAL,
                    STATES,
                    TRANSITIONS));

    private BrainFields() {}
}
