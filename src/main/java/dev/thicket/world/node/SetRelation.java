package dev.thicket.world.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.faction.Relation;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.world.Body;

/** Makes war or peace. */
record SetRelation(Binding faction, Binding relation, Binding mutual) implements Deed {
    private static final Port FACTION =
            Port.input("faction", Declared.STRING, "The other faction.").naming(NameKind.FACTION);
    private static final Port RELATION = Port.input("relation", Declared.STRING, "friendly, neutral or hostile.")
            .naming(Relation.NAMES);
    private static final Port MUTUAL = Port.input("mutual", Declared.BOOL, "Whether the other faction does the same.")
            .byDefault("true");

    static final NodeType TYPE = NodeType.action(
            "SetRelation",
            Ports.ALLIES,
            "Changes how the agent's faction regards another, from the next tick. Fails if either is missing.",
            setup -> new SetRelation(setup.port(FACTION), Ports.relation(setup, RELATION), setup.port(MUTUAL)),
            FACTION,
            RELATION,
            MUTUAL);

    @Override
    public boolean perform(Agent agent) {
        Relation wanted = Ports.relationCalled(relation.text(agent));
        if (wanted == null) {
            agent.because("a relation is friendly, neutral or hostile");
            return false;
        }
        return Allegiance.regard(Body.of(agent), faction.text(agent), wanted, mutual.flag(agent));
    }
}
