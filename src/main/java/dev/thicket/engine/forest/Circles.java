package dev.thicket.engine.forest;

import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Reference;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Finds inserts and jumps that lead back to where they began, with no branch that could lead out. */
final class Circles {
    private static final int DEEPEST = 256;

    /** How following a sequence's steps comes out. */
    private enum End {
        RETURNS,
        /** It jumps away, or comes to a branch, after which nothing is certain. */
        LEAVES
    }

    private record Followed(End end, boolean performs) {}

    private final Map<String, Definition> sequences;
    private final Findings findings;
    private final Map<String, Followed> followed = new HashMap<>();

    /** The sequences being followed, each with the number of actions that came before it. */
    private final Map<String, Integer> path = new LinkedHashMap<>();

    private int actions;

    Circles(Map<String, Definition> sequences, Findings findings) {
        this.sequences = sequences;
        this.findings = findings;
    }

    void report() {
        sequences.keySet().forEach(this::follow);
    }

    private End follow(String id) {
        Definition sequence = sequences.get(id);
        Followed known = followed.get(id);
        if (known != null) {
            actions += known.performs() ? 1 : 0;
            return known.end();
        }
        if (sequence == null || path.size() > DEEPEST) {
            return End.LEAVES;
        }
        int before = actions;
        path.put(id, before);
        End end = follow(sequence.get(StepFields.STEPS));
        path.remove(id);
        followed.put(id, new Followed(end, actions > before));
        return end;
    }

    private End follow(List<Object> steps) {
        for (Object step : steps) {
            if (!(step instanceof Definition compound)) {
                actions++;
                continue;
            }
            Reference entered = ForestChecks.entered(step);
            if (entered == null) {
                return End.LEAVES;
            }
            Integer actionsBefore = path.get(entered.name());
            if (actionsBefore != null) {
                reportCircle(entered, actions > actionsBefore);
                return End.LEAVES;
            }
            if (follow(entered.name()) == End.LEAVES || compound.has(StepFields.JUMP)) {
                return End.LEAVES;
            }
        }
        return End.RETURNS;
    }

    private void reportCircle(Reference back, boolean performs) {
        String circle =
                path.keySet().stream().dropWhile(id -> !id.equals(back.name())).collect(Collectors.joining(" → "))
                        + " → " + back.name();
        if (performs) {
            findings.warning(
                    back.place(),
                    "This loops until an override or a failure ends it: " + circle
                            + ". Put it in a branch to give it a way out.");
        } else {
            findings.error(
                    back.place(),
                    "This is a cycle of jumps or inserts with no action in it: " + circle
                            + ". Add an action, or remove this step.");
        }
    }
}
