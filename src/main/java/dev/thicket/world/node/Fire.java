package dev.thicket.world.node;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.world.weapon.TurretOrder;

/** The turret measures the distance as it shoots, after the bodies have moved. */
record Fire(Binding within) implements Action {
    private static final Port WITHIN = Port.input(
                    "within",
                    Declared.DOUBLE,
                    "It only aims while the target is more metres away than this; without it, the turret's range.")
            .optional();

    static final NodeType TYPE = NodeType.action(
            "Fire",
            Ports.WEAPONS,
            "Aims at the target and shoots whenever the barrel is on it, reloading as needed. Runs until it is halted.",
            setup -> new Fire(setup.port(WITHIN)),
            WITHIN);

    @Override
    public Status tick(Agent agent) {
        return TurretOrder.FIRE.give(agent, Ports.limit(within, agent));
    }
}
