package dev.thicket.world.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.faction.Relation;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.world.Body;
import dev.thicket.world.perception.Contact;
import dev.thicket.world.perception.Observer;
import dev.thicket.world.perception.Perception;

/** Asks perception about any body, without making it the target. */
record FindNearest(Binding relation, Binding object, Binding position) implements Deed {
    private static final Port RELATION = Port.input("relation", Declared.STRING, "friendly, neutral or hostile.")
            .naming(Relation.NAMES)
            .byDefault("hostile");
    private static final Port OBJECT = Port.output("object", Declared.OBJECT, "The body.");
    private static final Port POSITION = Port.output("position", Declared.POSITION, "Where it was last seen or heard.");

    static final NodeType TYPE = NodeType.action(
            "FindNearest",
            Ports.PERCEPTION,
            "Finds the nearest friendly, neutral or hostile body in sight, or else heard or remembered. Fails if there is none.",
            setup -> new FindNearest(Ports.relation(setup, RELATION), setup.port(OBJECT), setup.port(POSITION)),
            RELATION,
            OBJECT,
            POSITION);

    @Override
    public boolean perform(Agent agent) {
        Observer observer = Perception.of(Body.of(agent));
        Relation wanted = Ports.relationCalled(relation.text(agent));
        Contact contact = observer == null || wanted == null ? null : observer.nearest(wanted);
        if (contact == null) {
            agent.because("it knows of no such body");
            return false;
        }
        object.setObject(agent, contact.body().name());
        position.setPosition(agent, contact.x(), contact.y());
        return true;
    }
}
