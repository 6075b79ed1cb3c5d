package dev.thicket.world;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Numbers;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Duration;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.Word;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Makes tree nodes from the fields of forest actions, so that one description serves both. Their ports take literals. */
public final class FieldNode {
    /** For a node that would otherwise run until it is halted. */
    public static final Field<Duration> DURATION = Field.optional(
            "duration", Types.DURATION, "How long it lasts, such as 30f; without one, until it is halted.");

    private FieldNode() {}

    public static NodeType of(
            String id,
            String group,
            String help,
            List<Field<?>> fields,
            BiFunction<Definition, NodeSetup, Action> maker) {
        Shape shape = Shape.of(id + " node", help).with(fields);
        Port[] ports = fields.stream()
                .filter(field -> !field.name().equals("note"))
                .map(field -> port(field, shape))
                .toArray(Port[]::new);
        return NodeType.action(id, group, help, setup -> action(shape, ports, setup, maker), ports);
    }

    private static Port port(Field<?> field, Shape shape) {
        Map<?, ?> properties =
                (Map<?, ?>) Objects.requireNonNull(shape.schema().toMap().get("properties"));
        Map<?, ?> schema = (Map<?, ?>) Objects.requireNonNull(properties.get(field.name()));
        Declared type = switch (String.valueOf(schema.get("type"))) {
            case "number" -> Declared.DOUBLE;
            case "boolean" -> Declared.BOOL;
            default -> Declared.STRING;
        };
        Port port = Port.input(field.name(), type, field.help());
        Object usual = schema.get("default");
        if (usual == null) {
            return port.optional();
        }
        return port.byDefault(usual instanceof Number number ? Numbers.brief(number.doubleValue()) : usual.toString());
    }

    private static Action action(
            Shape shape, Port[] ports, NodeSetup setup, BiFunction<Definition, NodeSetup, Action> maker) {
        Map<String, Data> members = new LinkedHashMap<>();
        for (Port port : ports) {
            Object value = literal(port, setup);
            if (value != null) {
                members.put(port.name(), Data.of(value, setup.place(port.name())));
            }
        }
        Data data = new Data(members, setup.site().spot().place(), Data.Span.NONE, Data.Span.NONE);
        Definition definition =
                Objects.requireNonNull(shape.read(data, setup.compilation().findings()));
        Action action = maker.apply(definition, setup);
        Duration duration = definition.find(DURATION);
        return duration == null ? action : new Timed(action, setup.compilation().ticks(duration), setup.word());
    }

    /** Null if there is none, or if it does not parse, which the tree's own checks report. */
    private static @Nullable Object literal(Port port, NodeSetup setup) {
        String written = setup.attribute(port.name());
        if (written != null && setup.port(port).entry() != null) {
            setup.error(port.name(), "needs " + port.name() + " when it loads. Write the value, not a key in braces.");
            return null;
        }
        Value value = new Value();
        if (written == null || !port.type().parse(written, setup.format(), value)) {
            return null;
        }
        return port.type() == Declared.BOOL ? (Object) (value.number() != 0) : value.plain();
    }

    private record Timed(Action action, int ticks, Word endsAt) implements Action {
        @Override
        public boolean attempt(Agent agent) {
            return action.attempt(agent);
        }

        @Override
        public void start(Agent agent) {
            endsAt.set(agent, agent.now() + ticks);
            action.start(agent);
        }

        @Override
        public Status tick(Agent agent) {
            if (agent.now() < endsAt.get(agent)) {
                return action.tick(agent);
            }
            action.halt(agent);
            return Status.SUCCESS;
        }

        @Override
        public void halt(Agent agent) {
            action.halt(agent);
        }
    }
}
