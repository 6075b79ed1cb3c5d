package dev.thicket.world.perception;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.compile.ActionField;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.faction.Relation;
import dev.thicket.world.Body;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Choosing a target from what a body knows, and the part of a forest's action that does so. */
public final class Targeting implements Action {
    /** A target that has been out of sight for this many seconds is given up for an enemy in sight. */
    private static final double LOYALTY = 1;

    /** A target in sight is given up only for an enemy at this share of its distance. */
    private static final double MUCH_NEARER = 0.4;

    private static final Field<Boolean> SELECT_TARGET = Field.withDefault(
                    "selectTarget",
                    Types.FLAG,
                    false,
                    "It starts only once the agent knows of an enemy, and makes the nearest its target.")
            .in("Perception");

    static final ActionField FIELD = new ActionField() {
        @Override
        public List<Field<?>> fields() {
            return List.of(SELECT_TARGET);
        }

        @Override
        public @Nullable Action compile(String name, Definition action, Compilation compilation) {
            if (!action.get(SELECT_TARGET)) {
                return null;
            }
            Perception.noteNeed(compilation, action.place(SELECT_TARGET));
            return new Targeting();
        }
    };

    private Targeting() {}

    /**
     * Keeps the body's target or picks a better. An ordered target comes first, and is known wherever it is. With no
     * enemy, it gives null and the agent the reason.
     */
    public static @Nullable Contact select(Body body, @Nullable Body ordered) {
        Observer observer = Perception.of(body);
        Contact chosen = observer == null
                ? null
                : ordered != null && ordered.present() && body.hostileTo(ordered)
                        ? observer.tell(ordered)
                        : better(body, observer);
        body.setTarget(chosen == null ? null : chosen.body());
        if (chosen == null) {
            explain(body);
        }
        return chosen;
    }

    private static @Nullable Contact better(Body body, Observer observer) {
        Contact current = observer.contact(body.target());
        Contact nearest = observer.nearest(Relation.HOSTILE);
        if (current == null || nearest == null) {
            return nearest;
        }
        boolean changes = current.inSight()
                ? observer.distanceTo(nearest) < MUCH_NEARER * observer.distanceTo(current)
                : nearest.inSight()
                        && current.ticksUnchanged() > LOYALTY * body.world().tickRate();
        return changes ? nearest : current;
    }

    private static void explain(Body body) {
        body.agent()
                .because(Perception.of(body) == null ? "its body has no \"senses\" section" : "it knows of no enemy");
    }

    @Override
    public boolean attempt(Agent agent) {
        Body body = Body.of(agent);
        if (Perception.nearestEnemy(body) == null) {
            explain(body);
            return false;
        }
        return true;
    }

    @Override
    public void start(Agent agent) {
        select(Body.of(agent), null);
    }
}
