package dev.thicket.engine.tree;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Behaviour;
import dev.thicket.engine.agent.Program;
import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.trace.NodeId;
import dev.thicket.engine.tree.node.Alarms;
import dev.thicket.engine.tree.node.Node;
import java.util.List;
import java.util.stream.Stream;

/** A compiled behaviour tree, with its subtrees expanded. It is immutable: all that changes is in an agent's memory. */
public final class Tree implements Behaviour {
    /** A node, and the numbers of the nodes that called its tree, outermost first. */
    record Placed(Node node, List<Integer> path) {}

    private final DocumentId document;
    private final String signature;
    private final List<Placed> nodes;
    private final Node root;
    private final Alarms alarms;
    private final boolean passesAgain;

    Tree(DocumentId document, String signature, List<Placed> nodes, Alarms alarms, boolean passesAgain) {
        this.document = document;
        this.signature = signature;
        this.nodes = nodes;
        this.root = nodes.get(0).node();
        this.alarms = alarms;
        this.passesAgain = passesAgain;
    }

    /** Every node that a program can run, each once however often its tree is called. */
    public static List<NodeId> nodeIds(Program program) {
        return nodesOf(program).map(node -> node.site().id()).distinct().toList();
    }

    static Stream<Node> nodesOf(Program program) {
        return program.behaviours(Tree.class).stream()
                .flatMap(tree -> tree.nodes.stream())
                .map(Placed::node);
    }

    @Override
    public Status tick(Agent agent) {
        alarms.expireTimers(agent);
        Status result = pass(agent);
        for (int passes = 1; result == Status.RUNNING && passesAgain && alarms.takeWake(agent); passes++) {
            if (passes >= agent.program().limits().passes()) {
                throw endless(agent);
            }
            result = pass(agent);
        }
        if (result.isFinished()) {
            root.reset(agent);
        }
        return result;
    }

    private Status pass(Agent agent) {
        alarms.countPass(agent);
        return root.tick(agent);
    }

    /** Blames the innermost node that is running and has children, which is where a pass ends when it yields. */
    private RunFailure endless(Agent agent) {
        Node culprit = nodes.stream()
                .map(Placed::node)
                .filter(node -> node.isBetweenChildren(agent))
                .findFirst()
                .orElse(root);
        return culprit.site()
                .failure(
                        agent,
                        "keeps the tree busy past the limit of "
                                + agent.program().limits().passes()
                                + " passes in one tick. Make a child of it take time, or use KeepRunningUntilFailure, which repeats once a tick.");
    }

    /** Resets the root, and then any node that the library's rules have left running under one that is not. */
    @Override
    public void halt(Agent agent) {
        for (int index = 0; index < nodes.size(); index++) {
            nodes.get(index).node().reset(agent);
        }
        alarms.takeWake(agent);
    }

    @Override
    public DocumentId document() {
        return document;
    }

    @Override
    public String signature() {
        return signature;
    }

    /** In pre-order. */
    List<Placed> nodes() {
        return nodes;
    }
}
