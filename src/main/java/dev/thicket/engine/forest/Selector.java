package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Scales;
import dev.thicket.engine.blackboard.Numbers;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.trace.Candidate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks the next sequence of an idle forest, and queues it. */
final class Selector {
    private final Runner runner;
    private final Reporter reporter;
    private final Sequence[] byPriority;
    private final Sequence[] byWeight;
    private final Place place;

    Selector(Runner runner, Reporter reporter) {
        this.runner = runner;
        this.reporter = reporter;
        this.byPriority = picked(Pick.PRIORITY);
        this.byWeight = picked(Pick.WEIGHTED);
        this.place = Place.top(runner.plan.document());
    }

    private Sequence[] picked(Pick pick) {
        return runner.plan.sequences().stream()
                .filter(sequence -> sequence.pick() == pick)
                .toArray(Sequence[]::new);
    }

    void select(Agent agent) {
        long passive = runner.passiveLeft(agent);
        if (passive > 0) {
            if (agent.explaining()) {
                String text = "Nothing was selected: the forest is passive for another "
                        + Numbers.brief(agent.seconds(passive)) + " s";
                reporter.explain(agent, "selection", null, "passive", null, text, List.of());
            }
            return;
        }
        agent.spend(byPriority.length + byWeight.length, place);
        Weighing notes = Weighing.of(agent);
        Sequence sequence = firstByPriority(agent, notes);
        if (sequence == null) {
            sequence = chooseByWeight(agent, notes);
        }
        if (sequence != null) {
            Steps.append(runner.queue(agent), sequence.steps());
            Steps.checkLength(runner.queue(agent), agent, sequence.place(), sequence);
            runner.take(agent, sequence);
            runner.countSelection(agent, sequence);
            reporter.selected(agent, sequence);
        }
    }

    private @Nullable Sequence firstByPriority(Agent agent, @Nullable Weighing notes) {
        for (int index = 0; index < byPriority.length; index++) {
            if (isEligible(agent, byPriority[index], notes)) {
                if (notes != null) {
                    explainPriority(agent, index, notes);
                }
                return byPriority[index];
            }
        }
        return null;
    }

    private void explainPriority(Agent agent, int taken, Weighing notes) {
        String id = byPriority[taken].id();
        notes.add(Candidate.of(id, "chosen", "available, and taken by priority").withChance(1));
        Stream.concat(Stream.of(byPriority).skip(taken + 1L), Stream.of(byWeight))
                .forEach(other -> notes.add(
                        Candidate.of(other.id(), "notConsidered", "not considered, since " + id + " has priority")));
        reporter.explain(
                agent, "selection", id, "chosen", null, "Selected " + id + ", which has priority", notes.candidates());
    }

    private @Nullable Sequence chooseByWeight(Agent agent, @Nullable Weighing notes) {
        Scales scales = agent.scales(byWeight.length);
        for (int index = 0; index < byWeight.length; index++) {
            Sequence sequence = byWeight[index];
            if (isEligible(agent, sequence, notes)) {
                Weighing.weigh(sequence.weight(), index, scales, agent, notes, sequence.id());
            }
        }
        int chosen = runner.plan.selection().choose(scales, agent);
        if (notes != null) {
            String id = chosen < 0 ? null : byWeight[chosen].id();
            String text = chosen < 0
                    ? "Nothing was selected: no sequence could be taken"
                    : "Selected " + id + ", " + Weighing.how(scales, chosen);
            reporter.explain(
                    agent,
                    "selection",
                    id,
                    chosen < 0 ? "none" : "chosen",
                    scales.draw(),
                    text,
                    notes.settled(scales, chosen));
        }
        return chosen < 0 ? null : byWeight[chosen];
    }

    private boolean isEligible(Agent agent, Sequence sequence, @Nullable Weighing notes) {
        if (runner.streak(agent, sequence) < sequence.maxRepeat()) {
            return sequence.isAvailable(agent, notes, sequence.id());
        }
        if (notes != null) {
            notes.add(Candidate.of(
                    sequence.id(),
                    "repeated",
                    "passed over, it has reached its limit of " + sequence.maxRepeat() + " in a row"));
        }
        return false;
    }
}
