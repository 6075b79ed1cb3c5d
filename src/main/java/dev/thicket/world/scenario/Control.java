package dev.thicket.world.scenario;

import dev.thicket.engine.agent.Program;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.forest.Forest;
import dev.thicket.world.command.ForestCommands;
import java.util.Objects;

/**
 * A key with which a person who plays an agent asks for one of its forest's sequences.
 *
 * @param held whether the sequence lasts while its key is down, as a block does
 */
public record Control(String key, String label, String sequence, boolean held) {
    static final Field<String> KEY =
            Field.required("key", Types.name("text"), "The key to press, such as J, Space, LeftClick or RightClick.");
    static final Field<Reference> SEQUENCE =
            Field.required("sequence", Types.reference("sequence"), "The sequence that it asks for.");
    static final Field<String> LABEL =
            Field.optional("label", Types.TEXT, "What the dashboard calls it; the sequence's id if you give none.");
    static final Shape SHAPE = Shape.of("control", "A key for a person who plays this agent.", KEY, SEQUENCE, LABEL);

    static Control of(Definition control, Program program, Findings findings) {
        Reference sequence = control.get(SEQUENCE);

        ForestCommands.offer(program, sequence, 0, findings);
        boolean held = program.behaviours(Forest.class).stream()
                .flatMap(forest -> forest.endings(sequence.name()).stream())
                .anyMatch(until -> until.source().text().contains("self.holding"));
        return new Control(
                control.get(KEY),
                Objects.requireNonNullElse(control.find(LABEL), sequence.name()),
                sequence.name(),
                held);
    }
}
