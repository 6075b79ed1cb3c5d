package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Scales;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Numbers;
import dev.thicket.engine.trace.Candidate;
import dev.thicket.engine.trace.Evidence;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.Site;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One choice of a selector, noted as it is made so that it can be explained. */
final class Ballot {
    private final Node[] children;
    private final @Nullable Double[] weights;
    private final @Nullable Evidence[] evidence;

    Ballot(Node[] children) {
        this.children = children;
        weights = new Double[children.length];
        evidence = new Evidence[children.length];
    }

    void weighed(int child, double weight, Agent agent) {
        weights[child] = weight;
        evidence[child] = children[child] instanceof Weight ? agent.evidence() : null;
    }

    void explain(Agent agent, Site selector, Scales scales, int chosen) {
        List<Candidate> candidates = IntStream.range(0, children.length)
                .mapToObj(child -> candidate(child, scales, chosen))
                .toList();
        String why = chosen < 0 ? "no child is left to choose" : "it chose " + name(chosen);
        selector.explain(agent, chosen < 0 ? Status.FAILURE : Status.RUNNING, why, scales.draw(), candidates);
    }

    private Candidate candidate(int child, Scales scales, int chosen) {
        Double weight = weights[child];
        if (weight == null) {
            return Candidate.of(name(child), "tried", "already tried");
        }
        Candidate candidate =
                Candidate.of(name(child), weight > 0 ? "passedOver" : "weightless", "weight " + Numbers.brief(weight));
        Evidence reason = evidence[child];
        double chance = scales.draw() != null ? scales.chance(child) : child == chosen ? 1 : 0;
        return (reason == null || reason.values().isEmpty() ? candidate : candidate.because(reason))
                .weighing(weight, null)
                .settled(chance, child == chosen);
    }

    private String name(int child) {
        return children[child] instanceof Weight weight
                ? weight.branch()
                : children[child].site().id().label();
    }
}
