package dev.thicket.world.travel;

import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Position;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.expr.Expression;
import dev.thicket.world.Body;
import dev.thicket.world.navigation.Ring;

/** A forest's action that goes to where an expression says as it starts, or to a random point near there. */
record Going(Expression goal, double scatter, double speed) implements Travelling {
    @Override
    public void setOff(Body body, Journey journey) {
        Value value = goal.run(body.agent());
        boolean found = value.kind() == Kind.POSITION
                || (value.plain() instanceof String text
                        && (body.locate(text, value) || Declared.POSITION.parse(text, value)));
        if (!found) {
            journey.refuse("\"goTo\" is neither a position nor an agent");
            return;
        }
        Position point = scatter == 0
                ? new Position(value.x(), value.y())
                : journey.randomPoint(new Ring(value.x(), value.y(), 0, scatter));
        if (point == null) {
            journey.refuse(Journey.NO_POINT);
        } else {
            journey.order(point.x(), point.y(), speed, 0, null);
        }
    }

    @Override
    public Status keepGoing(Body body, Journey journey) {
        return journey.carryOn();
    }
}
