package dev.thicket.engine.tree;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Input;
import dev.thicket.engine.agent.Program;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.trace.NodeId;
import dev.thicket.engine.tree.node.Node;
import java.util.List;

/** Gives a node a result of the user's choosing the next time that it is ticked, halting it if it is running. */
public record Force(DocumentId document, String tree, int number, Status result) implements Input {
    /** Reports an error unless the program has the node. */
    public void check(Program program, Place place, Findings findings) {
        if (uses(program).isEmpty()) {
            List<String> trees = Tree.nodeIds(program).stream()
                    .map(id -> id.document() + "#" + id.tree())
                    .distinct()
                    .toList();
            String named = document + "#" + tree;
            findings.error(
                    place,
                    trees.contains(named)
                            ? "The tree " + Names.quote(tree) + " has no node " + number
                                    + ". Its nodes are numbered from 0, parents before children."
                            : "The agent does not run " + Names.quote(named) + "." + Names.suggestion(named, trees));
        }
    }

    /** Of a subtree that is called in several places, the uses in which the node is running count, or else all. */
    @Override
    public void deliver(Agent agent) {
        List<Node> uses = uses(agent.program());
        List<Node> running = uses.stream().filter(node -> node.isRunning(agent)).toList();
        (running.isEmpty() ? uses : running).forEach(node -> node.force(agent, result));
    }

    private List<Node> uses(Program program) {
        return Tree.nodesOf(program)
                .filter(node -> {
                    NodeId id = node.site().id();
                    return id.number() == number
                            && id.tree().equals(tree)
                            && id.document().equals(document);
                })
                .toList();
    }
}
