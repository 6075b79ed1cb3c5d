package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.Port;

/** What the parallel nodes share. A child that has finished stays stored so until all are reset, which is how they remember it. */
abstract class Concurrent extends Node {
    private final int format;

    Concurrent(NodeSetup setup) {
        super(setup);
        format = setup.format();
    }

    static Binding limitPort(NodeSetup setup, Port port) {
        Binding binding = setup.port(port);
        String literal = binding.literal();
        double given = binding.literalNumber();
        if (literal != null && isOutOfReach(given, setup.children().size(), setup.format())) {
            setup.warning(
                    port.name(),
                    "asks for " + Names.shorten(literal) + " of its "
                            + setup.children().size() + " children, and will end the run when it is ticked.");
        }
        return binding;
    }

    /** Format 4 takes a count that is too far below 0 as 0. In format 3 it wraps round. */
    private static boolean isOutOfReach(double count, int children, int format) {
        return count > children || (format == 3 && count < -children - 1);
    }

    /** A count of children, of which -1 means all, -2 all but one, and so on. */
    final long limit(Agent agent, Binding port) {
        long given = port.integer(agent);
        if (isOutOfReach((double) given, children.length, format)) {
            throw failure(agent, "waits for " + given + " children, but has only " + children.length + ".");
        }
        return given < 0 ? Math.max(children.length + given + 1, 0) : given;
    }

    final int countStored(Agent agent, Status status) {
        int count = 0;
        for (Node child : children) {
            count += child.stored(agent) == status ? 1 : 0;
        }
        return count;
    }

    final Status finish(Agent agent, Status result, int successes, int failures) {
        resetAll(agent);
        if (agent.explaining()) {
            explain(
                    agent,
                    result,
                    "of its " + children.length + " children " + successes + " succeeded and " + failures + " failed");
        }
        return result;
    }
}
