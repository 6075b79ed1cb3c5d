package dev.thicket.world;

import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Key;
import dev.thicket.engine.blackboard.KeyType;
import dev.thicket.engine.document.NameKind;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A blackboard key that the world writes before each decision.
 *
 * @param contested whether another agent's decision can change it. If so, it is written before any agent decides, so
 *     that none gains by its place in the list. The rest are written as their own agent decides, which spares a crowd a pass.
 * @param names what its value names, if it is a name
 */
public record Sensor(
        Key key,
        Reading reading,
        boolean contested,
        @Nullable NameKind names) {
    /** How a sensor gets its value. */
    public interface Reading {}

    @FunctionalInterface
    public interface Gauge extends Reading {
        double read(Body body);
    }

    @FunctionalInterface
    public interface Flag extends Reading {
        boolean read(Body body);
    }

    @FunctionalInterface
    public interface Writer extends Reading {
        void write(Body body, Blackboard blackboard, int slot);
    }

    public static Sensor number(String key, String help, Gauge value) {
        return new Sensor(Key.of(key, KeyType.NUMBER, help), value, false, null);
    }

    public static Sensor flag(String key, String help, Flag value) {
        return new Sensor(Key.of(key, KeyType.BOOLEAN, help), value, false, null);
    }

    public static Sensor text(String key, NameKind names, String help, Function<Body, String> value) {
        return of(key, KeyType.TEXT, names, help, (body, board, slot) -> board.setText(slot, value.apply(body)));
    }

    public static Sensor position(String key, String help, Gauge x, Gauge y) {
        return of(
                key,
                KeyType.POSITION,
                null,
                help,
                (body, board, slot) -> board.setPosition(slot, x.read(body), y.read(body)));
    }

    public static Sensor object(String key, String help, Function<Body, @Nullable Body> value) {
        return of(key, KeyType.OBJECT, NameKind.AGENT, help, (body, board, slot) -> {
            Body object = value.apply(body);
            board.setObject(slot, object == null ? "" : object.name());
        });
    }

    public Sensor asContested() {
        return new Sensor(key, reading, true, names);
    }

    private static Sensor of(String key, KeyType type, @Nullable NameKind names, String help, Writer writer) {
        return new Sensor(Key.of(key, type, help), writer, false, names);
    }
}
