package dev.thicket.engine.forest;

import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.compile.Expressions;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Duration;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.expr.Expression;
import org.jspecify.annotations.Nullable;

/** A compiled reaction. Its delay is in ticks, and its sequence is an index, or -1 if it offers none. */
record Reaction(
        String on,
        int delay,
        @Nullable Expression when,
        double chance,
        int sequence,
        int priority,
        Effects effects,
        Place place) {

    static Reaction compile(Definition reaction, StepLinker linker, Compilation compilation) {
        Duration delay = reaction.find(ReactionFields.DELAY);
        Reference sequence = reaction.find(ReactionFields.SEQUENCE);
        if (sequence == null && ReactionFields.EFFECTS.stream().noneMatch(reaction::has)) {
            compilation
                    .findings()
                    .warning(reaction.place(), "This reaction does nothing. Give it a sequence or an effect.");
        }
        Expressions expressions = compilation.expressions().withEvent();
        return new Reaction(
                reaction.get(ReactionFields.ON),
                delay == null ? 0 : compilation.ticks(delay),
                expressions.value(reaction.find(ReactionFields.WHEN)),
                reaction.get(ReactionFields.CHANCE),
                sequence == null ? -1 : linker.sequence(sequence),
                reaction.get(ReactionFields.PRIORITY),
                Effects.compile(reaction, expressions, linker, compilation.tickRate()),
                reaction.place());
    }
}
