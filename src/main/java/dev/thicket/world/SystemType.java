package dev.thicket.world;

import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.trace.EventType;
import dev.thicket.world.command.CommandType;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a system adds to documents, and how it joins a scenario. It holds no state. */
public interface SystemType {
    /** Its sections of the body document. */
    default List<Field<?>> bodyFields() {
        return List.of();
    }

    default List<Sensor> sensors() {
        return List.of();
    }

    /** The events that it raises for reactions and transitions. */
    default List<EventType> events() {
        return List.of();
    }

    default List<CommandType> commands() {
        return List.of();
    }

    /** Its action fields and tree nodes, for the host. */
    default List<?> extensions() {
        return List.of();
    }

    /** Works out what all runs of a scenario share, and says how to start one. Null if no body has a use for it. */
    @Nullable
    Function<World, WorldSystem> compile(Stage stage, Findings findings);
}
