package dev.thicket.engine.compile;

import dev.thicket.engine.agent.Limits;
import dev.thicket.engine.blackboard.Key;
import dev.thicket.engine.document.DocumentKind;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a world or a game has registered. It is immutable: each addition gives a new one. */
public final class Host {
    public static final Host EMPTY = new Host(List.of(), Limits.DEFAULT, false);

    private record Compiler(String folder, BehaviourKind kind) {}

    private final List<Object> registered;
    private final Limits limits;
    private final boolean takesPlainFields;

    private Host(List<Object> registered, Limits limits, boolean takesPlainFields) {
        this.registered = registered;
        this.limits = limits;
        this.takesPlainFields = takesPlainFields;
    }

    /** Adds a {@link DocumentKind}, an {@link ActionField}, a sensor's {@link Key}, a tree's node type, and so on. */
    public Host with(Object extension) {
        return withAll(List.of(extension));
    }

    public Host withAll(Collection<?> extensions) {
        return new Host(Stream.concat(registered.stream(), extensions.stream()).toList(), limits, takesPlainFields);
    }

    public Host withBehaviours(String folder, BehaviourKind kind) {
        return with(new Compiler(folder, kind));
    }

    public Host withLimits(Limits configured) {
        return new Host(registered, configured, takesPlainFields);
    }

    /** A host, such as a game, that takes action fields which it has not registered as plain data. */
    public Host takingPlainFields() {
        return new Host(registered, limits, true);
    }

    /** Everything registered that is of a class, in the order added. */
    public <T> List<T> all(Class<T> kind) {
        return registered.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The keys that the host writes. In every program they take the first slots, in this order. */
    public List<Key> sensors() {
        return all(Key.class);
    }

    /** The kind of JSON document that a folder holds, if it holds one. */
    public @Nullable DocumentKind kind(String folder) {
        return all(DocumentKind.class).stream()
                .filter(kind -> kind.folder().equals(folder))
                .findFirst()
                .orElse(null);
    }

    public Limits limits() {
        return limits;
    }

    public boolean takesPlainFields() {
        return takesPlainFields;
    }

    public @Nullable BehaviourKind behaviours(String folder) {
        return all(Compiler.class).stream()
                .filter(compiler -> compiler.folder().equals(folder))
                .map(Compiler::kind)
                .findFirst()
                .orElse(null);
    }
}
