package dev.thicket.world.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.faction.Relation;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Check;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.world.Body;

/** Reads the faction table, whether or not the other is in sight. */
record IsRelation(Binding object, Binding relation) implements Check {
    private static final Port OBJECT = Port.input("object", Declared.OBJECT, "The other agent.");
    private static final Port RELATION = Port.input("relation", Declared.STRING, "friendly, neutral or hostile.")
            .naming(Relation.NAMES)
            .byDefault("hostile");

    static final NodeType TYPE = NodeType.condition(
            "IsRelation",
            Ports.ALLIES,
            "Succeeds if the agent regards another as friendly, neutral or hostile.",
            setup -> new IsRelation(setup.port(OBJECT), Ports.relation(setup, RELATION)),
            OBJECT,
            RELATION);

    @Override
    public boolean holds(Agent agent) {
        Body other = Ports.livingBody(object, agent);
        if (other == null) {
            return false;
        }
        Relation actual = Body.of(agent).relationTo(other);
        boolean holds = actual == Ports.relationCalled(relation.text(agent));
        if (!holds && agent.explaining()) {
            agent.because(other.name() + " is " + actual.word());
        }
        return holds;
    }
}
