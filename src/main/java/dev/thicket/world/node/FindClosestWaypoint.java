package dev.thicket.world.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Position;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.world.Body;
import dev.thicket.world.travel.Routes;
import java.util.List;

/** Where a patrol joins its route. */
record FindClosestWaypoint(Binding waypoints, Binding index) implements Deed {
    private static final Port INDEX = Port.output("index", Declared.DOUBLE, "The waypoint, from 0.");

    static final NodeType TYPE = NodeType.action(
            "FindClosestWaypoint",
            Ports.NAVIGATION,
            "Picks the closest waypoint, or the next if the agent is already past it. Fails on an empty route.",
            setup -> new FindClosestWaypoint(setup.port(Ports.WAYPOINTS), setup.port(INDEX)),
            Ports.WAYPOINTS,
            INDEX);

    @Override
    public boolean perform(Agent agent) {
        Body body = Body.of(agent);
        List<Position> route = Ports.waypoints(waypoints, agent);
        if (!route.isEmpty()) {
            index.setNumber(agent, Routes.joiningWaypoint(route, body));
        }
        return !route.isEmpty();
    }
}
