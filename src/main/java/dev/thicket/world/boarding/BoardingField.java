package dev.thicket.world.boarding;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.compile.ActionField;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields with which a forest's action boards or leaves a vehicle, and the tree nodes that do the same. */
public final class BoardingField implements ActionField {
    private static final String GROUP = "Navigation";
    private static final Field<Source> BOARD = Field.optional(
                    "board",
                    Types.expressionFor(NameKind.AGENT),
                    "An empty vehicle to run to and get into. It completes once inside.")
            .in(GROUP);
    private static final Field<Boolean> LEAVE = Field.withDefault(
                    "leave", Types.FLAG, false, "It gets out of its vehicle, which is then empty.")
            .in(GROUP);
    private static final Port VEHICLE = Port.input("vehicle", Declared.OBJECT, "The vehicle to board.");

    public static final List<?> EXTENSIONS = List.of(
            new BoardingField(),
            NodeType.action(
                    "BoardVehicle",
                    GROUP,
                    "Runs to an empty vehicle and gets in. Fails if it is taken, destroyed or out of reach.",
                    setup -> new Boarding(setup.port(VEHICLE)::tryRead),
                    VEHICLE),
            NodeType.action(
                    "LeaveVehicle",
                    GROUP,
                    "Gets out of its vehicle, which is then empty. Fails if it is in none.",
                    setup -> new Leaving()));

    private BoardingField() {}

    @Override
    public List<Field<?>> fields() {
        return List.of(BOARD, LEAVE);
    }

    @Override
    public @Nullable Action compile(String name, Definition action, Compilation compilation) {
        Expression vehicle = compilation.expressions().value(action.find(BOARD));
        if (vehicle != null && action.get(LEAVE)) {
            compilation.findings().error(action.place(LEAVE), "An action cannot both board and leave. Make two.");
        }
        return vehicle != null ? new Boarding(vehicle::run) : action.get(LEAVE) ? new Leaving() : null;
    }
}
