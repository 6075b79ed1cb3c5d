package dev.thicket.world.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Numbers;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Check;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.world.Body;
import dev.thicket.world.perception.Contact;
import dev.thicket.world.perception.Perception;

/** The time is perception's own, so it starts again with each new target and each break in sight. */
record HasLineOfSight(Binding longerThan) implements Check {
    private static final Port LONGER_THAN = Port.input(
                    "longerThan", Declared.DOUBLE, "Seconds that the sight must have outlasted, unbroken.")
            .optional();

    static final NodeType TYPE = NodeType.condition(
            "HasLineOfSight",
            Ports.PERCEPTION,
            "Succeeds while the target is in sight.",
            setup -> new HasLineOfSight(setup.port(LONGER_THAN)),
            LONGER_THAN);

    @Override
    public boolean holds(Agent agent) {
        Contact target = Perception.targetOf(Body.of(agent));
        if (target == null || !target.inSight()) {
            agent.because("it has no target in sight");
            return false;
        }
        double seconds = agent.seconds(target.ticksUnchanged());
        boolean longEnough = !longerThan.isGiven() || seconds > longerThan.number(agent);
        if (!longEnough && agent.explaining()) {
            agent.because("the target has been in sight for only " + Numbers.brief(seconds) + " s");
        }
        return longEnough;
    }
}
