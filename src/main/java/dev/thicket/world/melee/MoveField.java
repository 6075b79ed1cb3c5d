package dev.thicket.world.melee;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.compile.ActionField;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Duration;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.forest.ActionFields;
import dev.thicket.world.body.BodyNeeds;
import java.util.List;
import java.util.stream.Stream;

/** The fields that make a forest's action a melee move. */
final class MoveField implements ActionField {
    private static final String GROUP = "Melee";

    /** One kind of move: its field, and how that is compiled. */
    record MoveKind(Field<Definition> field, Maker maker) {}

    @FunctionalInterface
    interface Maker {
        Move make(String name, Definition data, int tickRate);
    }

    static final Field<Double> STAMINA_COST = Physique.amount(
                    "staminaCost", 0, "The stamina that it needs, and spends as it starts.")
            .in(GROUP);

    static final List<MoveKind> KINDS = List.of(
            kind("attack", Attack.SHAPE, "Makes it a swing, which lasts as long as its frames.", Attack::new),
            kind("block", Block.SHAPE, "Makes it a guard, held for the action's duration.", Block::new),
            kind("dodge", Dodge.SHAPE, "Makes it a dodge, which lasts as long as its frames.", Dodge::new),
            kind("heal", Heal.SHAPE, "Makes it a heal, which uses one of the body's heals.", Heal::new),
            kind("throw", Throw.SHAPE, "Makes it throw a projectile at the target.", Throw::new));

    private static MoveKind kind(String name, Shape shape, String help, Maker maker) {
        return new MoveKind(Field.optional(name, shape, help).in(GROUP), maker);
    }

    @Override
    public List<Field<?>> fields() {
        return Stream.<Field<?>>concat(KINDS.stream().map(MoveKind::field), Stream.of(STAMINA_COST))
                .toList();
    }

    @Override
    public Action compile(String name, Definition action, Compilation compilation) {
        BodyNeeds.note(compilation, Physique.SECTION, action.place());
        Move move = null;
        for (MoveKind kind : KINDS) {
            Definition data = action.find(kind.field());
            if (data != null && move != null) {
                compilation
                        .findings()
                        .error(data.place(), "An action makes one move. Put this in an action of its own.");
            } else if (data != null) {
                move = kind.maker().make(name, data, compilation.tickRate());
            }
        }

        if (move != null) {
            checkLength(move, action, compilation);
        }
        return new MoveAction(
                move, action.get(STAMINA_COST), !action.has(ActionFields.DURATION) && !(move instanceof Block));
    }

    private static void checkLength(Move move, Definition action, Compilation compilation) {
        if (move instanceof Block) {
            if (!action.has(ActionFields.DURATION) && !action.has(ActionFields.UNTIL)) {
                compilation
                        .findings()
                        .warning(
                                action.place(),
                                "This guard drops after one tick. Give it a \"duration\" or an \"until\".");
            }
            return;
        }
        for (String field : List.of(ActionFields.DURATION.name(), ActionFields.CHAIN_AT.name())) {
            Data written = action.data().member(field);
            Duration length = written != null && written.value() instanceof String text ? Duration.parse(text) : null;
            if (written != null && length != null && compilation.ticks(length) <= move.frames.windUp()) {
                compilation
                        .findings()
                        .warning(
                                written.place(),
                                "This ends the action during its wind-up, before the move has done anything.");
            }
        }
    }
}
