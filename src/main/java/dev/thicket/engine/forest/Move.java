package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Behaviour;
import dev.thicket.engine.compile.ActionField;
import dev.thicket.engine.compile.BehaviourFields;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.compile.Expressions;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Duration;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.expr.Expression;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A compiled action. Times are in ticks, and {@link #NEVER} where the document gives none.
 *
 * @param spread how many lengths from {@code shortest} up may be drawn, or 0 for a fixed one
 * @param hosted what the host does for it
 */
record Move(
        int index,
        String name,
        @Nullable Expression when,
        @Nullable Expression script,
        @Nullable Expression until,
        @Nullable Expression abortIf,
        int shortest,
        int spread,
        int chainAt,
        int lock,
        boolean breaksLock,
        int attemptTimeout,
        int activeTimeout,
        @Nullable Action hosted,
        @Nullable Behaviour tree) {
    static final int NEVER = Integer.MAX_VALUE;

    static Move compile(int index, String name, Definition action, Compilation compilation) {
        Expressions expressions = compilation.expressions();
        Reference treeName = action.find(BehaviourFields.TREE);
        Behaviour tree = treeName == null ? null : compilation.behaviour(treeName);
        Action hosted = Together.of(hostedParts(name, action, tree, compilation));
        ActionFields.Length length = action.find(ActionFields.DURATION);
        boolean endsOtherwise = action.has(ActionFields.UNTIL)
                || action.get(ActionFields.EXTERNAL)
                || (hosted != null && hosted.endsItself());
        int shortest = length != null ? compilation.ticks(length.shortest()) : endsOtherwise ? NEVER : 1;
        return new Move(
                index,
                name,
                expressions.value(action.find(ActionFields.WHEN)),
                expressions.script(action.find(ActionFields.DO)),
                expressions.value(action.find(ActionFields.UNTIL)),
                expressions.value(action.find(ActionFields.ABORT_IF)),
                shortest,
                length != null && length.drawn() ? compilation.ticks(length.longest()) - shortest + 1 : 0,
                ticks(action, ActionFields.CHAIN_AT, compilation),
                ticks(action, ActionFields.LOCK, compilation),
                action.get(ActionFields.BREAKS_LOCK),
                ticks(action, ActionFields.ATTEMPT_TIMEOUT, compilation),
                ticks(action, ActionFields.ACTIVE_TIMEOUT, compilation),
                hosted,
                tree);
    }

    private static List<Action> hostedParts(
            String name, Definition action, @Nullable Behaviour tree, Compilation compilation) {
        Stream<@Nullable Action> added = compilation.host().all(ActionField.class).stream()
                .filter(field ->
                        field.fields().isEmpty() || field.fields().stream().anyMatch(action::has))
                .map(field -> field.compile(name, action, compilation));
        return Stream.concat(added, Stream.ofNullable(tree))
                .filter(Objects::nonNull)
                .toList();
    }

    private static int ticks(Definition action, Field<Duration> field, Compilation compilation) {
        Duration duration = action.find(field);
        return duration == null ? NEVER : compilation.ticks(duration);
    }
}
