package dev.thicket.world.command;

import dev.thicket.engine.agent.Input;
import dev.thicket.engine.blackboard.Position;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Types;
import dev.thicket.world.Body;
import dev.thicket.world.Controls;
import dev.thicket.world.Puppetry;
import dev.thicket.world.Trace;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a person presses. The first one takes the agent over, and a field that is left out keeps its value. */
final class InputCommand {
    /** Above nothing but the forest's own choices, so that a stagger or a flinch still has its way. */
    private static final int PRIORITY = 1;

    private static final Field<Position> MOVE =
            Field.optional("move", Types.POSITION, "On foot: the direction to go in; [0, 0] stands still.");
    private static final Field<Boolean> SPRINT = Field.optional("sprint", Types.FLAG, "On foot: whether to sprint.");
    private static final Field<Reference> SEQUENCE =
            Field.optional("sequence", Types.reference("sequence"), "On foot: a sequence to perform, once.");
    private static final Field<Boolean> HELD =
            Field.optional("held", Types.FLAG, "On foot: whether its key is still down, as self.holding reads.");
    private static final Field<Double> THROTTLE =
            Field.optional("throttle", Types.number(-1, 1), "Vehicle: 1 is full ahead; -1 brakes, then reverses.");
    private static final Field<Double> STEER =
            Field.optional("steer", Types.number(-1, 1), "Vehicle: 1 is full left and -1 full right.");
    private static final Field<Boolean> FIRE =
            Field.optional("fire", Types.FLAG, "Turret: whether the trigger is down.");
    private static final Field<Position> AIM = Field.optional("aim", Types.POSITION, "Turret: the point to aim at.");
    private static final Field<Boolean> RELEASE =
            Field.withDefault("release", Types.FLAG, false, "Hands the agent back to its brain.");

    static final CommandType TYPE = CommandType.forAgents(
            "input",
            "Plays an agent by hand.",
            List.of(MOVE, SPRINT, SEQUENCE, HELD, THROTTLE, STEER, FIRE, AIM, RELEASE),
            (command, agent, stage, findings) -> {
                Reference sequence = command.find(SEQUENCE);
                Input offer =
                        sequence == null ? null : ForestCommands.offer(agent.program(), sequence, PRIORITY, findings);
                return body -> press(body, command, offer);
            });

    private InputCommand() {}

    private static void press(Body body, Definition input, @Nullable Input offer) {
        Controls controls = body.controls();
        if (controls.played == input.get(RELEASE)) {
            controls.played = !controls.played;
            body.emit(controls.played ? Trace.CONTROL_TAKEN : Trace.CONTROL_RELEASED);
            if (controls.played) {
                Puppetry.takeOver(body);
            }
        }
        if (!controls.played) {
            controls.release();
            return;
        }
        Position move = input.find(MOVE);
        if (move != null) {
            double length = Math.max(1, StrictMath.hypot(move.x(), move.y()));
            controls.moveX = move.x() / length;
            controls.moveY = move.y() / length;
        }
        controls.sprint = Objects.requireNonNullElse(input.find(SPRINT), controls.sprint);
        controls.held = Objects.requireNonNullElse(input.find(HELD), controls.held);
        controls.throttle = Objects.requireNonNullElse(input.find(THROTTLE), controls.throttle);
        controls.steer = Objects.requireNonNullElse(input.find(STEER), controls.steer);
        controls.fire = Objects.requireNonNullElse(input.find(FIRE), controls.fire);
        controls.aim = input.has(AIM) ? input.get(AIM) : controls.aim;
        if (offer != null) {
            ForestCommands.post(body, offer);
        }
    }
}
