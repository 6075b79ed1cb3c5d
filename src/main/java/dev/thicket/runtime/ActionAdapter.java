package dev.thicket.runtime;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.compile.ActionField;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.forest.ActionFields;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A game's action, behind the engine's interface. */
record ActionAdapter<T>(GameAction<T> action) implements Action {
    /** Offers every action of every forest to the game. */
    record Offering<T>(Function<ActionData, @Nullable GameAction<T>> factory) implements ActionField {
        private static final List<String> RUNNERS_OWN = ActionFields.shape(Host.EMPTY).fields().stream()
                .filter(field -> !field.equals(ActionFields.GAME))
                .map(Field::name)
                .toList();

        @Override
        public List<Field<?>> fields() {
            return List.of();
        }

        @Override
        public @Nullable Action compile(String name, Definition definition, Compilation compilation) {
            Map<String, Object> fields = new LinkedHashMap<>();
            Objects.requireNonNull(definition.data().members()).forEach((field, data) -> {
                Object plain = data.plain();
                if (plain != null && !RUNNERS_OWN.contains(field)) {
                    fields.put(field, plain);
                }
            });
            GameAction<T> action = factory.apply(new ActionData(name, Collections.unmodifiableMap(fields)));
            return action == null ? null : new ActionAdapter<>(action);
        }
    }

    @Override
    public boolean attempt(Agent agent) {
        return action.attempt(Mind.of(agent));
    }

    @Override
    public void approach(Agent agent) {
        action.approach(Mind.of(agent));
    }

    @Override
    public void start(Agent agent) {
        action.start(Mind.of(agent));
    }

    @Override
    public Status tick(Agent agent) {
        return action.tick(Mind.of(agent)).toStatus();
    }

    @Override
    public void halt(Agent agent) {
        action.halt(Mind.of(agent));
    }

    @Override
    public boolean endsItself() {
        return action.endsItself();
    }
}
