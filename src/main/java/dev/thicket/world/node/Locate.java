package dev.thicket.world.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.world.Body;
import java.util.Objects;

/** For an agent that this one is in touch with, such as its leader. A driver goes at the speed of the vehicle. */
record Locate(Binding object, Binding position, Binding speed, Binding distance) implements Deed {
    private static final Port OBJECT = Port.input("object", Declared.OBJECT, "The agent.");
    private static final Port POSITION = Port.output("position", Declared.POSITION, "Where it is.");
    private static final Port SPEED = Port.output("speed", Declared.DOUBLE, "Its speed, in metres a second.");
    private static final Port DISTANCE = Port.output("distance", Declared.DOUBLE, "How far off it is, in metres.");

    static final NodeType TYPE = NodeType.action(
            "Locate",
            Ports.PERCEPTION,
            "Gives where an agent really is, seen or not. Fails if it has been destroyed.",
            setup -> new Locate(setup.port(OBJECT), setup.port(POSITION), setup.port(SPEED), setup.port(DISTANCE)),
            OBJECT,
            POSITION,
            SPEED,
            DISTANCE);

    @Override
    public boolean perform(Agent agent) {
        Body other = Ports.livingBody(object, agent);
        if (other == null) {
            return false;
        }
        Body mover = Objects.requireNonNullElse(other.vehicle(), other);
        position.setPosition(agent, mover.x(), mover.y());
        speed.setNumber(agent, mover.speed());
        distance.setNumber(agent, Body.of(agent).distanceTo(mover));
        return true;
    }
}
