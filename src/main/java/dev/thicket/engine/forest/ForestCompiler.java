package dev.thicket.engine.forest;

import dev.thicket.engine.blackboard.Key;
import dev.thicket.engine.blackboard.Keys;
import dev.thicket.engine.compile.BlackboardFields;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.expr.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compiles a forest document. */
public final class ForestCompiler {
    private ForestCompiler() {}

    public static @Nullable Forest compile(Reference reference, Compilation compilation) {
        Definition forest = compilation.documents().open(reference, compilation.findings());
        return forest == null ? null : compile(forest, compilation);
    }

    public static Forest compile(Definition forest, Compilation compilation) {
        Lineage parts = new Lineage(forest, compilation.documents(), compilation.findings());
        List<Plan.Computed> computed = computed(parts.computed, compilation);
        StepLinker linker = new StepLinker(
                parts.actions.keySet(),
                parts.sequences.keySet(),
                parts.selection,
                compilation.expressions(),
                compilation.findings(),
                true);
        List<Move> moves = new ArrayList<>();
        parts.actions.forEach((name, action) -> moves.add(Move.compile(moves.size(), name, action, compilation)));
        List<Sequence> sequences = new ArrayList<>();
        parts.sequences
                .values()
                .forEach(each -> sequences.add(Sequence.compile(sequences.size(), each, linker, compilation)));
        List<Reaction> reactions = new ArrayList<>();
        parts.reactions.forEach(each -> reactions.add(Reaction.compile(each, linker, compilation)));
        ForestChecks.check(parts, compilation.findings());
        Plan plan = new Plan(
                forest.place().document(),
                List.copyOf(parts.documents),
                parts.selection,
                computed,
                moves,
                sequences,
                reactions,
                linker.table());
        return new Forest(plan, compilation.layout());
    }

    private static List<Plan.Computed> computed(Map<String, Source> sources, Compilation compilation) {
        Keys keys = compilation.keys();
        sources.forEach((name, source) -> {
            if (keys.declaration(name) == null
                    && BlackboardFields.isUsableName(name, source.place(), compilation.findings())) {
                keys.declare(new Key(name, null, 0, "Computed as " + source.text()));
            }
        });
        List<Plan.Computed> computed = new ArrayList<>();
        sources.forEach((name, source) -> {
            Expression expression = compilation.expressions().value(source);
            Key key = keys.declaration(name);
            if (expression != null && key != null) {
                computed.add(new Plan.Computed(keys.find(name), key.type(), expression));
            }
        });
        return computed;
    }
}
