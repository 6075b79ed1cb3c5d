package dev.thicket.world.node;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Numbers;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.world.travel.Following;
import dev.thicket.world.travel.Journey;

/** The node for {@link Following}. */
final class Follow {
    private static final Port OBJECT = Port.input("object", Declared.OBJECT, "The agent to follow.");
    private static final Port GAP = Port.input("gap", Declared.DOUBLE, "How far behind to keep, in metres.")
            .byDefault(Numbers.brief(Journey.USUAL_GAP));

    static final NodeType TYPE = NodeType.action(
            "Follow",
            Ports.NAVIGATION,
            "Keeps behind an agent at its speed, and stops when it stops. Fails once it is destroyed or out of reach.",
            Follow::action,
            OBJECT,
            GAP);

    private Follow() {}

    private static Action action(NodeSetup setup) {
        Binding object = setup.port(OBJECT);
        return new Following(agent -> Ports.body(object, agent), setup.port(GAP)::number);
    }
}
