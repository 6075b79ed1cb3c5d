package dev.thicket.world.melee;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.compile.ActionField;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Types;
import dev.thicket.world.Body;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of an action that takes the nearest enemy as the target. */
final class Targeting implements Action {
    private static final Field<Boolean> FIND_TARGET = Field.withDefault(
                    "findTarget",
                    Types.FLAG,
                    false,
                    "While it is active, the nearest enemy that the agent knows of becomes its target.")
            .in("Melee");

    static final ActionField FIELD = new ActionField() {
        @Override
        public List<Field<?>> fields() {
            return List.of(FIND_TARGET);
        }

        @Override
        public @Nullable Action compile(String name, Definition action, Compilation compilation) {
            return action.get(FIND_TARGET) ? new Targeting() : null;
        }
    };

    @Override
    public void start(Agent agent) {
        Body body = Body.of(agent);
        Body nearest = body.nearestEnemy();
        if (nearest != null) {
            body.setTarget(nearest);
        }
    }

    @Override
    public Status tick(Agent agent) {
        if (Body.of(agent).target() == null) {
            start(agent);
        }
        return Status.RUNNING;
    }
}
