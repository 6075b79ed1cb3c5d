package dev.thicket.server.simulation.web;

import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Types;
import dev.thicket.server.simulation.recording.Speed;
import dev.thicket.server.simulation.run.Conductor;
import java.util.List;
import java.util.Objects;

/** The commands that say when a run plays. Unlike those for its world, they are no part of its inputs. */
enum RunControl {
    PAUSE,
    RESUME,
    STEP,
    SPEED,
    CANCEL;

    private static final Field<String> TYPE = Field.required("type", Types.TEXT, "Which command this is.");
    private static final Field<Integer> TICKS =
            Field.withDefault("ticks", Types.integer(1, 1_000_000), 1, "How many ticks to play.");
    private static final Field<String> UNTIL_EVENT_OF =
            Field.optional("untilEventOf", Types.name("text"), "An agent whose next event ends the step early.");
    private static final Field<Speed> MULTIPLE =
            Field.required("speed", Speed.TYPE, "It is a multiple of real time, or \"max\".");

    /** Returns the tick at which it applies. */
    int apply(Data command, Conductor conductor) {
        var findings = new Findings();
        Definition read = shape().read(command, findings);
        findings.refuseErrors();
        Definition given = Objects.requireNonNull(read);
        return switch (this) {
            case PAUSE -> conductor.pause();
            case RESUME -> conductor.resume();
            case STEP -> step(given, conductor);
            case SPEED -> conductor.setSpeed(given.get(MULTIPLE));
            case CANCEL -> conductor.cancel();
        };
    }

    private static int step(Definition given, Conductor conductor) {
        String agent = given.find(UNTIL_EVENT_OF);
        conductor.run().agentsNamed(agent == null ? null : List.of(agent));
        return conductor.step(given.get(TICKS), agent);
    }

    private Shape shape() {
        String title = Names.of(this) + " command";
        return switch (this) {
            case STEP -> Shape.of(title, "", TYPE, TICKS, UNTIL_EVENT_OF);
            case SPEED -> Shape.of(title, "", TYPE, MULTIPLE);
            default -> Shape.of(title, "", TYPE);
        };
    }
}
