package dev.thicket.world.movement;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.world.Body;
import dev.thicket.world.FieldNode;
import dev.thicket.world.body.BodyNeeds;
import java.util.List;

/** Tree nodes that move on foot with respect to the target. */
final class FootNodes {
    private static final String GROUP = "Melee";
    private static final Field<Gait> GAIT = Field.withDefault(
            "gait",
            Types.oneOf(Gait.class),
            Gait.WALK,
            "stand, walk, sprint, strafe, strafeLeft, strafeRight or backOff.");
    private static final Field<Double> RANGE = Field.withDefault(
            "range", Positioning.RANGE.type(), 2, "The most metres from the target, with no obstacle between.");
    private static final Field<Double> MIN_RANGE =
            Field.withDefault("minRange", Positioning.RANGE.type(), 0, "The fewest metres from the target.");

    static final List<NodeType> ALL = List.of(
            FieldNode.of(
                    "MoveOnFoot",
                    GROUP,
                    "Walks or sprints at the target, circles it or backs off. With no target it stands.",
                    List.of(GAIT, FieldNode.DURATION),
                    (data, setup) -> {
                        BodyNeeds.note(setup.compilation(), Legs.SECTION, data.place());
                        return new Positioning(0, Double.POSITIVE_INFINITY, Gait.STAND, data.get(GAIT));
                    }),
            FieldNode.of(
                    "RunIntoRange",
                    GROUP,
                    "Moves until the target is in range, and succeeds. Fails with no target.",
                    List.of(RANGE, MIN_RANGE, GAIT),
                    FootNodes::runIntoRange));

    private FootNodes() {}

    private static Action runIntoRange(Definition data, NodeSetup setup) {
        BodyNeeds.note(setup.compilation(), Legs.SECTION, data.place());
        if (data.get(MIN_RANGE) >= data.get(RANGE)) {
            setup.error(RANGE.name(), "has no distance in range. Make range more than minRange.");
        }
        Positioning positioning = new Positioning(data.get(MIN_RANGE), data.get(RANGE), data.get(GAIT), null);
        return new Action() {
            @Override
            public Status tick(Agent agent) {
                if (positioning.attempt(agent)) {
                    return Status.SUCCESS;
                }
                positioning.approach(agent);
                return Body.of(agent).target() == null ? Status.FAILURE : Status.RUNNING;
            }
        };
    }
}
