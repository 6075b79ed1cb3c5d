package dev.thicket.world.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Position;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.world.Body;
import dev.thicket.world.navigation.Ring;
import dev.thicket.world.spatial.Geometry;
import dev.thicket.world.travel.Travel;

/** Draws evenly from the ring, but avoids points hard against a wall or right beside the agent if it can. */
record FindRandomPointOnNavMesh(Binding around, Binding radius, Binding minRadius, Binding point) implements Deed {
    private static final Port AROUND = Port.input("around", Declared.POSITION, "The middle of the circle.");
    private static final Port RADIUS =
            Port.input("radius", Declared.DOUBLE, "The furthest that the point can be from there, in metres.");
    private static final Port MIN_RADIUS = Port.input("minRadius", Declared.DOUBLE, "The nearest that it can be.")
            .byDefault("0");

    static final NodeType TYPE = NodeType.action(
            "FindRandomPointOnNavMesh",
            Ports.NAVIGATION,
            "Draws a random point near a position that the agent can reach. Fails if it finds none.",
            setup -> new FindRandomPointOnNavMesh(
                    setup.port(AROUND), setup.port(RADIUS), setup.port(MIN_RADIUS), setup.port(Ports.POINT)),
            AROUND,
            RADIUS,
            MIN_RADIUS,
            Ports.POINT);

    @Override
    public boolean perform(Agent agent) {
        double outer = Math.max(0, radius.number(agent));
        double inner = Geometry.clamp(minRadius.number(agent), 0, outer);
        Value middle = Ports.position(around, agent);
        Position found = middle == null
                ? null
                : Travel.of(Body.of(agent)).randomPoint(new Ring(middle.x(), middle.y(), inner, outer));
        if (found != null) {
            point.setPosition(agent, found.x(), found.y());
        }
        return found != null;
    }
}
