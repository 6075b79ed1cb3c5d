package dev.thicket.world.node;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.world.travel.Patrolling;

/** The node for {@link Patrolling}: a whole patrol, for a tree that does nothing between waypoints. */
final class Patrol {
    static final NodeType TYPE = NodeType.action(
            "Patrol",
            Ports.NAVIGATION,
            "Laps one of the arena's routes from the closest waypoint. Fails if the route is missing, empty or blocked.",
            Patrol::action,
            Ports.ROUTE,
            Ports.SPEED);

    private Patrol() {}

    private static Action action(NodeSetup setup) {
        Binding speed = setup.port(Ports.SPEED);
        return new Patrolling(setup.port(Ports.ROUTE)::text, agent -> Ports.limit(speed, agent), setup.words(1));
    }
}
