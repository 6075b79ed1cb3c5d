package dev.thicket.world.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Check;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.world.Body;
import dev.thicket.world.perception.Contact;
import dev.thicket.world.perception.Perception;

/** Hearing the target does not count. */
record SawTarget(Binding within) implements Check {
    private static final Port WITHIN =
            Port.input("within", Declared.DOUBLE, "Seconds without sight at which it fails.");

    static final NodeType TYPE = NodeType.condition(
            "SawTarget",
            Ports.PERCEPTION,
            "Succeeds while the target is in sight, and for a time after.",
            setup -> new SawTarget(setup.port(WITHIN)),
            WITHIN);

    @Override
    public boolean holds(Agent agent) {
        Contact target = Perception.targetOf(Body.of(agent));
        if (target != null && (target.inSight() || agent.seconds(target.ticksUnchanged()) < within.number(agent))) {
            return true;
        }
        agent.because("it has not seen its target lately");
        return false;
    }
}
