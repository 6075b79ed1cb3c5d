package dev.thicket.world;

import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Key;
import dev.thicket.engine.blackboard.KeyType;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A blackboard key that the world writes before each decision. */
public record Sensor(Key key, Writer writer) {
    @FunctionalInterface
    public interface Writer {
        void write(Body body, Blackboard blackboard, int slot);
    }

    public static Sensor number(String key, String help, ToDoubleFunction<Body> value) {
        return of(key, KeyType.NUMBER, help, (body, board, slot) -> board.setReal(slot, value.applyAsDouble(body)));
    }

    public static Sensor flag(String key, String help, Predicate<Body> value) {
        return of(key, KeyType.BOOLEAN, help, (body, board, slot) -> board.setFlag(slot, value.test(body)));
    }

    public static Sensor text(String key, String help, Function<Body, String> value) {
        return of(key, KeyType.TEXT, help, (body, board, slot) -> board.setText(slot, value.apply(body)));
    }

    public static Sensor position(String key, String help, ToDoubleFunction<Body> x, ToDoubleFunction<Body> y) {
        return of(
                key,
                KeyType.POSITION,
                help,
                (body, board, slot) -> board.setPosition(slot, x.applyAsDouble(body), y.applyAsDouble(body)));
    }

    public static Sensor object(String key, String help, Function<Body, @Nullable Body> value) {
        return of(key, KeyType.OBJECT, help, (body, board, slot) -> {
            Body object = value.apply(body);
            board.setObject(slot, object == null ? "" : object.name());
        });
    }

    public static Sensor of(String key, KeyType type, String help, Writer writer) {
        return new Sensor(Key.of(key, type, help), writer);
    }
}
