package dev.thicket.world.messaging;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.compile.ActionField;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.expr.Expression;
import dev.thicket.world.Body;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The part of a forest's action that sends a message as it starts. */
record Sending(String name, @Nullable Expression to, double radius, Map<String, Expression> data) implements Action {
    private static final Field<Source> TO = Field.optional(
            "to",
            Types.expressionFor(NameKind.AGENT),
            "The agent that gets it, such as target.object or 'boss'; without it, allies nearby.");
    private static final Field<Map<String, Source>> DATA = Field.withDefault(
            "data",
            Types.valuesFor(NameKind.FIELD, Types.EXPRESSION),
            Map.of(),
            "Expressions whose values the receiver reads as event.*.");
    private static final Field<Definition> SEND = Field.optional(
                    "send",
                    Shape.of("message", "A message to send.", MessageCommand.MESSAGE, TO, MessageCommand.RADIUS, DATA),
                    "Sends a message as it starts.")
            .in("Messaging");

    static final ActionField FIELD = new ActionField() {
        @Override
        public List<Field<?>> fields() {
            return List.of(SEND);
        }

        @Override
        public @Nullable Action compile(String name, Definition action, Compilation compilation) {
            Definition send = action.find(SEND);
            if (send == null) {
                return null;
            }
            Map<String, Expression> data = new LinkedHashMap<>();
            send.get(DATA)
                    .forEach((key, source) -> data.compute(
                            key, (k, none) -> compilation.expressions().value(source)));
            Expression to = compilation.expressions().value(send.find(TO));
            return new Sending(send.get(MessageCommand.MESSAGE), to, send.get(MessageCommand.RADIUS), data);
        }
    };

    @Override
    public void start(Agent agent) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        data.forEach((key, expression) -> values.put(key, expression.run(agent).plain()));
        Value addressee = to == null ? null : to.run(agent);
        String receiver = addressee == null ? null : addressee.plain() instanceof String text ? text : "";
        Messaging.sendFrom(Body.of(agent), new Message(name, agent.name(), receiver, radius, values));
    }
}
