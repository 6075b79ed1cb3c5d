package dev.thicket.world.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;

/** Counts in whole ticks, so that 120 of them make exactly 2 s. */
record CountTime(Binding seconds) implements Deed {
    private static final Port SECONDS =
            Port.inout("seconds", Declared.DOUBLE, "The count. Set it to 0 to start again.");

    static final NodeType TYPE = NodeType.action(
            "CountTime",
            Ports.PERCEPTION,
            "Adds one tick to a number of seconds, and succeeds. Tick it once a tick.",
            setup -> new CountTime(setup.port(SECONDS)),
            SECONDS);

    @Override
    public boolean perform(Agent agent) {
        Value before = seconds.tryRead(agent);
        double ticks =
                before == null ? 0 : Math.rint(before.number() * agent.program().tickRate());
        seconds.setNumber(agent, agent.seconds((long) ticks + 1));
        return true;
    }
}
