package dev.thicket.world.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.world.Body;

/** Changes sides. */
record JoinFaction(Binding faction) implements Deed {
    private static final Port FACTION =
            Port.input("faction", Declared.STRING, "The faction.").naming(NameKind.FACTION);

    static final NodeType TYPE = NodeType.action(
            "JoinFaction",
            Ports.ALLIES,
            "Takes the agent to another faction from the next tick. Fails if the scenario has no such faction.",
            setup -> new JoinFaction(setup.port(FACTION)),
            FACTION);

    @Override
    public boolean perform(Agent agent) {
        return Allegiance.join(Body.of(agent), faction.text(agent));
    }
}
