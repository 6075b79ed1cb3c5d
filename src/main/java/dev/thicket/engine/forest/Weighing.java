package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Scales;
import dev.thicket.engine.blackboard.Numbers;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.trace.Candidate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Notes on the candidates of one choice. They exist only while the agent is explaining. */
final class Weighing {
    private final List<Candidate> candidates = new ArrayList<>();

    /** For each candidate on the scales, by its place there, where its note is. */
    private final Map<Integer, Integer> weighed = new LinkedHashMap<>();

    static @Nullable Weighing of(Agent agent) {
        return agent.explaining() ? new Weighing() : null;
    }

    /** Whether a candidate's condition holds. If not, and there are notes, they get the clause that failed. */
    static boolean holds(@Nullable Expression when, Agent agent, @Nullable Weighing notes, String name) {
        if (when == null || when.test(agent)) {
            return true;
        }
        if (notes != null) {
            notes.add(Candidate.of(name, "unavailable", "not available").because(agent.evidence()));
        }
        return false;
    }

    /** Works out a candidate's weight and puts it on the scales. */
    static void weigh(
            @Nullable Expression weight, int place, Scales scales, Agent agent, @Nullable Weighing notes, String name) {
        double amount = weight == null ? 1 : weight.number(agent);
        scales.weigh(place, amount);
        if (notes != null) {
            Candidate note = amount > 0
                    ? Candidate.of(name, "passedOver", "weight " + Numbers.brief(amount))
                    : Candidate.of(name, "weightless", "left out with a weight of " + Numbers.brief(amount));
            notes.weighed.put(place, notes.candidates.size());
            notes.add((weight == null || weight.isLiteral() ? note : note.because(agent.evidence()))
                    .weighing(amount, null));
        }
    }

    void add(Candidate candidate) {
        candidates.add(candidate);
    }

    List<Candidate> candidates() {
        return List.copyOf(candidates);
    }

    /** The notes once the scales have decided, each with its chance. */
    List<Candidate> settled(Scales scales, int chosen) {
        weighed.forEach((place, index) ->
                candidates.set(index, candidates.get(index).settled(scales.chance(place), place == chosen)));
        return candidates();
    }

    /** How a choice came out, in words that follow the winner's name. */
    static String how(Scales scales, int chosen) {
        Double draw = scales.draw();
        return draw == null
                ? "as the highest weight"
                : "with a chance of " + Numbers.percent(scales.chance(chosen)) + " (the draw was " + Numbers.brief(draw)
                        + ")";
    }
}
