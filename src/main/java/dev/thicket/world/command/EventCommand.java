package dev.thicket.world.command;

import dev.thicket.engine.agent.Event;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Type;
import dev.thicket.engine.document.Types;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Raises an event by hand. */
final class EventCommand {
    private static final Field<String> EVENT = Field.required("event", Types.EVENT, "Its name, such as target.heal.");
    private static final Field<Map<String, Data>> DATA =
            Field.withDefault("data", Types.mapOf(Types.ANY), Map.of(), "What can be read as event.*.");

    static final CommandType TYPE = CommandType.forAgents(
            "event",
            "Raises an event for an agent's reactions and transitions.",
            List.of(EVENT, DATA),
            (command, agent, stage, findings) -> {
                Map<String, @Nullable Object> data = new LinkedHashMap<>();
                command.get(DATA).forEach((name, value) -> {
                    if (value.value() != null && !new Value().setPlain(value.plain())) {
                        Type.expected("a number, text, a position or a list of positions", value, findings);
                    }
                    data.put(name, value.plain());
                });
                Event event = new Event(command.get(EVENT), Collections.unmodifiableMap(data));
                return body -> body.raise(event);
            });

    private EventCommand() {}
}
