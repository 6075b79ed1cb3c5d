package dev.thicket.world.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Position;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.world.Body;
import dev.thicket.world.travel.Journey;
import dev.thicket.world.travel.Travelling;

/** The speeds are read when it sets off. */
record MoveTo(Binding position, Binding speed, Binding passingSpeed, Binding stay, Binding targetPosition)
        implements Travelling {
    private static final Port POSITION =
            Port.input("position", Declared.POSITION, "Where to go: x;y, or a key that holds a position or an agent.");
    private static final Port PASSING_SPEED = Port.input(
                    "passingSpeed", Declared.DOUBLE, "The speed at which a vehicle gets there; 0 to stop.")
            .byDefault("0");
    private static final Port STAY = Port.input(
                    "stay", Declared.BOOL, "Whether it keeps running once there, ready for a new position.")
            .byDefault("false");
    private static final Port TARGET_POSITION = Port.input(
                    "targetPosition",
                    Declared.POSITION,
                    "Where the enemy is that this move is about, for the event move.ordered.")
            .optional();

    static final NodeType TYPE = NodeType.action(
            "MoveTo",
            Ports.NAVIGATION,
            "Drives or walks to a position, and sets off afresh whenever that changes. Fails, with the reason, if there is no way.",
            setup -> new MoveTo(
                    setup.port(POSITION),
                    setup.port(Ports.SPEED),
                    setup.port(PASSING_SPEED),
                    setup.port(STAY),
                    setup.port(TARGET_POSITION)),
            POSITION,
            Ports.SPEED,
            PASSING_SPEED,
            STAY,
            TARGET_POSITION);

    @Override
    public void setOff(Body body, Journey journey) {
        Agent agent = body.agent();
        Value enemy = targetPosition.tryRead(agent);
        Position target = enemy == null ? null : new Position(enemy.x(), enemy.y());
        Value goal = position.tryRead(agent);
        if (goal == null) {
            journey.refuse("it has been given no position");
            return;
        }
        double x = goal.x();
        double y = goal.y();
        journey.order(x, y, Ports.limit(speed, agent), passingSpeed.number(agent), target);
    }

    @Override
    public Status keepGoing(Body body, Journey journey) {
        Value goal = position.tryRead(body.agent());
        if (goal == null || journey.isStale(goal.x(), goal.y())) {
            setOff(body, journey);
        }
        Status status = journey.carryOn();
        return status == Status.SUCCESS && stay.flag(body.agent()) ? Status.RUNNING : status;
    }
}
