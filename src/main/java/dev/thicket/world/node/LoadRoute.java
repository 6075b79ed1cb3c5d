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

/** The first step of a patrol. */
record LoadRoute(Binding route, Binding waypoints) implements Deed {
    private static final Port WAYPOINTS = Port.output("waypoints", Declared.POSITIONS, "Its waypoints.");

    static final NodeType TYPE = NodeType.action(
            "LoadRoute",
            Ports.NAVIGATION,
            "Gives the waypoints of one of the arena's routes. Fails if there is no such route, or it is empty.",
            setup -> new LoadRoute(setup.port(Ports.ROUTE), setup.port(WAYPOINTS)),
            Ports.ROUTE,
            WAYPOINTS);

    @Override
    public boolean perform(Agent agent) {
        List<Position> found = Routes.named(Body.of(agent), route.text(agent));
        agent.scratch().setPositions(found);
        waypoints.write(agent, agent.scratch());
        return !found.isEmpty();
    }
}
