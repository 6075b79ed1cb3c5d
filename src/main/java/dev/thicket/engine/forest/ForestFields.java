package dev.thicket.engine.forest;

import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.DocumentKind;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.document.Types;
import java.util.List;
import java.util.Map;

/** The forest document. Its actions have whatever fields the host adds, so its shape depends on the host. */
public final class ForestFields {
    public static final String FOLDER = "forests";

    public static final Field<Reference> EXTENDS = Field.optional(
            "extends",
            Types.reference(FOLDER),
            "Another forest, whose actions and sequences this one replaces by name or adds to.");
    public static final Field<Selection> SELECTION = Field.withDefault(
            "selection",
            Types.oneOf(Selection.class),
            Selection.WEIGHTED,
            "weighted: a random draw. highest: the best weight wins.");
    public static final Field<Map<String, Source>> COMPUTED = Field.withDefault(
            "computed",
            Types.mapOf(Types.written(Types.definition(NameKind.KEY)), Types.EXPRESSION),
            Map.of(),
            "Blackboard entries worked out once a tick, in the order written.");
    public static final Field<Map<String, Definition>> ACTIONS = actions(Host.EMPTY);
    public static final Field<List<Definition>> SEQUENCES = Field.withDefault(
            "sequences", Types.listOf(SequenceFields.SHAPE), List.of(), "What the forest chooses among.");
    public static final Field<List<Definition>> REACTIONS =
            Field.withDefault("reactions", Types.listOf(ReactionFields.SHAPE), List.of(), "How it answers events.");

    private ForestFields() {}

    public static DocumentKind kind(Host host) {
        return new DocumentKind(
                FOLDER,
                Shape.of(
                        "forest",
                        "Sequences of actions, which are queued whole and which events can override.",
                        EXTENDS,
                        SELECTION,
                        COMPUTED,
                        actions(host),
                        SEQUENCES,
                        REACTIONS));
    }

    private static Field<Map<String, Definition>> actions(Host host) {
        return Field.withDefault(
                "actions",
                Types.mapOf(Types.definition(NameKind.ACTION), ActionFields.shape(host)),
                Map.of(),
                "What the agent can do, by name.");
    }
}
