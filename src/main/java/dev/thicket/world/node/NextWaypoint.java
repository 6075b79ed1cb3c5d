package dev.thicket.world.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;

/** Failing on a lone waypoint ends a patrol that would otherwise arrive on every tick. */
record NextWaypoint(Binding waypoints, Binding index) implements Deed {
    private static final Port INDEX = Port.inout("index", Declared.DOUBLE, "The waypoint, from 0.");

    static final NodeType TYPE = NodeType.action(
            "NextWaypoint",
            Ports.NAVIGATION,
            "Moves an index on, from the last waypoint to the first. Fails on a route of fewer than two.",
            setup -> new NextWaypoint(setup.port(Ports.WAYPOINTS), setup.port(INDEX)),
            Ports.WAYPOINTS,
            INDEX);

    @Override
    public boolean perform(Agent agent) {
        int size = Ports.waypoints(waypoints, agent).size();
        if (size < 2) {
            agent.because("the route has no other waypoint");
            return false;
        }
        index.setNumber(agent, Math.floorMod(index.integer(agent) + 1, size));
        return true;
    }
}
