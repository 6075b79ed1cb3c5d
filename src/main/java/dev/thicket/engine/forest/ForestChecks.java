package dev.thicket.engine.forest;

import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Reference;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Findings about how a forest's sequences fit together. */
final class ForestChecks {
    private final Map<String, Definition> sequences;
    private final Findings findings;

    private ForestChecks(Lineage parts, Findings findings) {
        this.sequences = parts.sequences;
        this.findings = findings;
    }

    static void check(Lineage parts, Findings findings) {
        ForestChecks checks = new ForestChecks(parts, findings);
        parts.sequences.values().forEach(sequence -> checks.checkEntries(sequence.get(StepFields.STEPS)));
        for (Definition reaction : parts.reactions) {
            Stream.of(ReactionFields.PUSH_FRONT, ReactionFields.APPEND)
                    .filter(reaction::has)
                    .forEach(field -> checks.checkEntries(reaction.get(field)));
        }
        checks.checkRepeats();
        new Circles(parts.sequences, findings).report();
    }

    /** The sequence that a step inserts or jumps to, if it does. */
    static @Nullable Reference entered(Object step) {
        if (!(step instanceof Definition compound)) {
            return null;
        }
        return compound.find(compound.has(StepFields.JUMP) ? StepFields.JUMP : StepFields.INSERT);
    }

    private void checkEntries(List<Object> steps) {
        for (Object step : steps) {
            Reference entered = entered(step);
            if (entered != null) {
                checkEntry(entered);
            } else if (step instanceof Definition branch) {
                branch.get(StepFields.CHOOSE).forEach(option -> checkEntries(option.get(StepFields.STEPS)));
            }
        }
    }

    private void checkEntry(Reference entered) {
        Definition target = sequences.get(entered.name());
        if (target != null && (target.has(StepFields.WHEN) || target.has(SequenceFields.COOLDOWN))) {
            findings.warning(
                    entered.place(),
                    "An insert or a jump ignores the condition and the cooldown of " + Names.quote(entered.name())
                            + ". To respect them, make it the option of a branch.");
        }
    }

    private void checkRepeats() {
        List<Definition> selectable = sequences.values().stream()
                .filter(each -> each.get(SequenceFields.PICK) != Pick.NEVER)
                .toList();
        if (selectable.size() == 1 && selectable.get(0).has(SequenceFields.MAX_REPEAT)) {
            findings.warning(
                    selectable.get(0).place(SequenceFields.MAX_REPEAT),
                    "No other sequence can be selected, so the forest will idle once this one has repeated. Add a rival,"
                            + " or remove maxRepeat.");
        }
    }
}
