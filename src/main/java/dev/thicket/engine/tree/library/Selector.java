package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Scales;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.Word;
import java.util.Arrays;
import java.util.List;

/** Fallbacks that try their children in an order that comes from their weights: by chance, or the greatest first. */
final class Selector extends Node {
    private static final Port REACTIVE = Port.input(
                    "reactive",
                    Declared.BOOL,
                    "Whether it scores again on every tick, and halts the running child for one that scores higher.")
            .byDefault("false");
    static final List<NodeType> TYPES = List.of(
            NodeType.of(
                    "WeightedSelector",
                    Category.CONTROL,
                    Groups.SELECTORS,
                    "Picks a child at random, by the Weight above each (1 without one). If that fails it picks among the rest, and it fails when none is left.",
                    setup -> new Selector(setup, true)),
            NodeType.of(
                    "UtilitySelector",
                    Category.CONTROL,
                    Groups.SELECTORS,
                    "Runs the child with the highest Weight (1 without one). If that fails it runs the next best, and it fails when none is left.",
                    setup -> new Selector(setup, false),
                    REACTIVE));

    private final boolean random;
    private final Binding reactive;

    /** One more than the index of the running child, or 0. */
    private final Word running;

    /** The first of the words that hold a bit for each child that has failed or been skipped. */
    private final int tried;

    private Selector(NodeSetup setup, boolean random) {
        super(setup);
        this.random = random;
        reactive = setup.port(REACTIVE);
        running = setup.word();
        tried = setup.words(triedWords());
    }

    private int triedWords() {
        return children.length / Long.SIZE + 1;
    }

    @Override
    protected Status run(Agent agent) {
        long[] words = agent.memory().words();
        int before = (int) running.get(agent) - 1;
        boolean reconsiders = reactive.flagOr(agent, false);
        if (before < 0 || reconsiders) {
            Arrays.fill(words, tried, tried + triedWords(), 0);
        }
        int chosen = before < 0 || reconsiders ? choose(agent, before) : before;
        int skipped = 0;
        for (; chosen >= 0; chosen = choose(agent, before)) {
            Status result = children[chosen].tick(agent);
            if (result == Status.RUNNING) {
                // As under a ReactiveFallback, the old child is halted only once a new one is known to run.
                if (before >= 0 && before != chosen) {
                    children[before].reset(agent);
                }
                running.set(agent, chosen + 1);
                return result;
            }
            if (result == Status.SUCCESS) {
                return finish(agent, result);
            }
            children[chosen].reset(agent);
            skipped += result == Status.SKIPPED ? 1 : 0;
            words[tried + chosen / Long.SIZE] |= 1L << chosen;
        }
        return finish(agent, skipped == children.length ? Status.SKIPPED : Status.FAILURE);
    }

    private Status finish(Agent agent, Status result) {
        stop(agent);
        resetAll(agent);
        return result;
    }

    /** The child to try next, or -1. The running one keeps its place against an equal score. */
    private int choose(Agent agent, int incumbent) {
        spend(agent, children.length);
        Scales scales = agent.scales(children.length);
        Ballot ballot = agent.explaining() ? new Ballot(children) : null;
        double best = 0;
        boolean incumbentLeads = false;
        for (int index = 0; index < children.length; index++) {
            if ((agent.memory().words()[tried + index / Long.SIZE] & 1L << index) == 0) {
                double weight = children[index] instanceof Weight branch ? branch.weigh(agent) : 1;
                scales.weigh(index, weight);
                if (weight > best || (weight == best && weight > 0 && index == incumbent)) {
                    best = weight;
                    incumbentLeads = index == incumbent;
                }
                if (ballot != null) {
                    ballot.weighed(index, weight, agent);
                }
            }
        }
        int chosen = random ? scales.weighted(agent) : incumbentLeads ? incumbent : scales.highest();
        if (ballot != null) {
            ballot.explain(agent, site(), scales, chosen);
        }
        return chosen;
    }

    @Override
    protected void stop(Agent agent) {
        running.set(agent, 0);
    }
}
