package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Program;
import dev.thicket.engine.compile.Expressions;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Reference;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles steps against a forest's names, and lists them so that a queue can hold their ids. */
final class StepLinker {
    private final Map<String, Integer> actions;
    private final Map<String, Integer> sequences;
    private final Selection selection;
    private final Expressions expressions;
    private final Findings findings;
    private final boolean listsBranches;
    private final List<Step> table = new ArrayList<>();

    /** Steps ordered from outside are linked again for each order, and their branches are not listed. */
    StepLinker(
            Collection<String> actionNames,
            Collection<String> sequenceIds,
            Selection selection,
            Expressions expressions,
            Findings findings,
            boolean listsBranches) {
        this.actions = indexed(actionNames);
        this.sequences = indexed(sequenceIds);
        this.selection = selection;
        this.expressions = expressions;
        this.findings = findings;
        this.listsBranches = listsBranches;
        actions.forEach((name, index) -> table.add(new Step.Perform(table.size(), name, index)));
        sequences.forEach((id, index) -> {
            table.add(new Step.Enter(table.size(), "insert " + id, index, false));
            table.add(new Step.Enter(table.size(), "jump " + id, index, true));
        });
    }

    static StepLinker forOrders(Plan plan, Program program, Findings findings) {
        return new StepLinker(
                plan.moves().stream().map(Move::name).toList(),
                plan.sequences().stream().map(Sequence::id).toList(),
                plan.selection(),
                Expressions.over(program, findings),
                findings,
                false);
    }

    private static Map<String, Integer> indexed(Collection<String> names) {
        Map<String, Integer> indexed = new LinkedHashMap<>();
        names.forEach(name -> indexed.put(name, indexed.size()));
        return indexed;
    }

    List<Step> table() {
        return List.copyOf(table);
    }

    /** A step that names nothing is reported and left out. */
    List<Step> steps(List<Object> written) {
        List<Step> steps = new ArrayList<>();
        for (Object each : written) {
            Step step = each instanceof Reference action ? perform(action) : compound((Definition) each);
            if (step != null) {
                steps.add(step);
            }
        }
        return List.copyOf(steps);
    }

    /** The index of a sequence, or -1 once that has been reported. */
    int sequence(Reference id) {
        return find(
                id,
                sequences,
                actions.containsKey(id.name()) ? " That is an action; put it in a sequence of its own." : null);
    }

    private @Nullable Step perform(Reference name) {
        String asInsert = " That is a sequence; write {\"insert\": " + Names.quote(name.name()) + "}.";
        int index = find(name, actions, sequences.containsKey(name.name()) ? asInsert : null);
        return index < 0 ? null : table.get(index);
    }

    private int find(Reference reference, Map<String, Integer> known, @Nullable String mend) {
        Integer index = known.get(reference.name());
        if (index == null) {
            findings.error(
                    reference.place(),
                    "There is no " + reference.target() + " called " + Names.quote(reference.name()) + "."
                            + (mend != null ? mend : Names.suggestion(reference.name(), known.keySet())));
        }
        return index == null ? -1 : index;
    }

    private @Nullable Step compound(Definition step) {
        if (step.has(StepFields.CHOOSE)) {
            return branch(step);
        }
        boolean jumps = step.has(StepFields.JUMP);
        int index = sequence(step.get(jumps ? StepFields.JUMP : StepFields.INSERT));
        return index < 0 ? null : table.get(actions.size() + 2 * index + (jumps ? 1 : 0));
    }

    private Step branch(Definition step) {
        List<Step.Option> options =
                step.get(StepFields.CHOOSE).stream().map(this::option).toList();
        String ways = options.stream().map(Step.Option::label).collect(Collectors.joining(" | "));
        Step branch = new Step.Choose(
                listsBranches ? table.size() : Step.UNLISTED,
                "choose(" + Names.shorten(ways) + ")",
                options,
                Objects.requireNonNullElse(step.find(StepFields.SELECTION), selection),
                step);
        table.add(branch);
        return branch;
    }

    private Step.Option option(Definition option) {
        Reference sequence = option.find(StepFields.SEQUENCE);
        if (sequence != null) {
            Stream.of(StepFields.STEPS, StepFields.WHEN, StepFields.WEIGHT)
                    .filter(option::has)
                    .forEach(field -> findings.error(
                            option.place(field),
                            "An option that names a sequence takes its " + field.name()
                                    + " from there. Remove one of the two."));
            return new Step.Option(sequence.name(), sequence(sequence), List.of(), null, null);
        }
        List<Step> steps = steps(option.get(StepFields.STEPS));
        String label =
                steps.isEmpty() ? "nothing" : steps.stream().map(Step::label).collect(Collectors.joining(", "));
        return new Step.Option(
                Names.shorten(label),
                -1,
                steps,
                expressions.value(option.find(StepFields.WHEN)),
                expressions.value(option.get(StepFields.WEIGHT)));
    }
}
