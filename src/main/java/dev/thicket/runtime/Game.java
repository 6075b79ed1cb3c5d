package dev.thicket.runtime;

import dev.thicket.engine.Engine;
import dev.thicket.engine.blackboard.Key;
import dev.thicket.engine.blackboard.KeyType;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.format.DocumentReader;
import dev.thicket.format.ProjectFiles;
import dev.thicket.format.ProjectLayout;
import dev.thicket.format.UnreadableDocument;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a game offers its AI: sensors, actions and nodes. Register those, then load an exported project.
 *
 * @param <T> the game's own class for the thing that has a mind, its body
 */
public final class Game<T> {
    private final List<Object> registered = new ArrayList<>();
    private final Map<String, Sensor<T>> sensors = new LinkedHashMap<>();
    private @Nullable Whereabouts<T> whereabouts;
    private int tickRate = 60;

    /** How often a second the game calls {@link Mind#tick}; 60 unless set. Durations are rounded to whole ticks. */
    public Game<T> tickRate(int ticksPerSecond) {
        if (ticksPerSecond < 1) {
            throw new IllegalArgumentException("The tick rate must be at least 1, not " + ticksPerSecond + ".");
        }
        tickRate = ticksPerSecond;
        return this;
    }

    /** A key that is read from the body at the start of each tick, if any document uses it. So are the other sensors. */
    public Game<T> numberSensor(String key, ToDoubleFunction<T> value) {
        return sensor(
                key, KeyType.NUMBER, (body, blackboard, slot) -> blackboard.setReal(slot, value.applyAsDouble(body)));
    }

    public Game<T> flagSensor(String key, Predicate<T> value) {
        return sensor(key, KeyType.BOOLEAN, (body, blackboard, slot) -> blackboard.setFlag(slot, value.test(body)));
    }

    public Game<T> textSensor(String key, Function<T, String> value) {
        return sensor(key, KeyType.TEXT, (body, blackboard, slot) -> blackboard.setText(slot, value.apply(body)));
    }

    /** An object is known by its name, and null is no object. */
    public Game<T> objectSensor(String key, Function<T, @Nullable String> name) {
        return sensor(
                key,
                KeyType.OBJECT,
                (body, blackboard, slot) ->
                        blackboard.setObject(slot, Objects.requireNonNullElse(name.apply(body), "")));
    }

    public Game<T> positionSensor(String key, ToDoubleFunction<T> x, ToDoubleFunction<T> y) {
        return sensor(
                key,
                KeyType.POSITION,
                (body, blackboard, slot) -> blackboard.setPosition(slot, x.applyAsDouble(body), y.applyAsDouble(body)));
    }

    /** Lets documents measure to objects: how to find one by its name, or null if it is gone, and where it is. */
    public Game<T> objects(Function<String, @Nullable T> named, ToDoubleFunction<T> x, ToDoubleFunction<T> y) {
        whereabouts = new Whereabouts<>(named, x, y);
        return this;
    }

    /** Declares a key that no blackboard document does. It takes any kind of value, which {@link Mind#set} writes. */
    public Game<T> key(String name, Object initial) {
        if (!new Value().setPlain(initial)) {
            throw new IllegalArgumentException(
                    "A key holds a number, a boolean, a text, a position or a list of positions, not " + initial + ".");
        }
        registered.add(new GameKey(new Key(name, null, initial, "")));
        return this;
    }

    /** Is asked once about each action of each forest, and answers with what the game does for it, or with null. */
    public Game<T> actions(Function<ActionData, @Nullable GameAction<T>> factory) {
        registered.add(new ActionAdapter.Offering<>(factory));
        return this;
    }

    /** A leaf for trees that may take time. The factory is asked once for each place where a tree uses it. */
    public Game<T> node(String id, Function<Ports, GameAction<T>> factory) {
        return leaf(NodeType.action(id, "Game", "", setup -> new ActionAdapter<>(factory.apply(new Ports(setup)))));
    }

    /** A leaf for trees that has nothing to do on starting or halting. It is cheaper than a {@link #node}. */
    public Game<T> task(String id, Function<Ports, Function<Mind<T>, Result>> factory) {
        return leaf(NodeType.action(id, "Game", "", setup -> new TaskAdapter<>(factory.apply(new Ports(setup)))));
    }

    /** A leaf for trees that succeeds or fails at once. */
    public Game<T> condition(String id, Function<Ports, Predicate<Mind<T>>> factory) {
        return leaf(NodeType.condition(id, "Game", "", setup -> {
            Predicate<Mind<T>> holds = factory.apply(new Ports(setup));
            return agent -> holds.test(Mind.of(agent));
        }));
    }

    /** Loads an exported project: its zip, or the folder that holds its {@code thicket.json}. */
    public GameProject<T> load(Path folderOrZip) throws IOException {
        return load(ProjectFiles.read(folderOrZip));
    }

    /** Loads an exported project's zip, as from a game's assets. The stream is left open. */
    public GameProject<T> load(InputStream zip) throws IOException {
        return load(ProjectFiles.unzip(zip.readAllBytes()));
    }

    /** Loads a project from its files by path, such as {@code forests/boss.json}. */
    public GameProject<T> load(Map<String, byte[]> files) {
        Host host = Engine.complete(Host.EMPTY
                .takingPlainFields()
                .withAll(sensors.values().stream().map(Sensor::key).toList())
                .withAll(registered));
        try {
            Documents documents = new DocumentReader(host).read(ProjectLayout.sources(files));
            return new GameProject<>(host, documents, tickRate, List.copyOf(sensors.values()), whereabouts);
        } catch (UnreadableDocument e) {
            throw new ThicketException(e);
        }
    }

    private Game<T> sensor(String key, KeyType type, Sensor.Reader<T> reader) {
        sensors.put(key, new Sensor<>(Key.of(key, type, ""), reader));
        return this;
    }

    private Game<T> leaf(NodeType type) {
        registered.add(type.withAnyPorts());
        return this;
    }
}
