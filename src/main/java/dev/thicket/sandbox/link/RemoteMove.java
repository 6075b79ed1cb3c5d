package dev.thicket.sandbox.link;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.compile.ActionField;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.forest.Report;
import dev.thicket.engine.tree.node.Word;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A forest's action, performed by the game. If the world would say when it ends, the game must. */
final class RemoteMove extends RemoteAction {
    /** Hands every action to the game, in place of the world's own action fields. */
    record Maker(List<ActionField> replaced) implements ActionField {
        @Override
        public List<Field<?>> fields() {
            return List.of();
        }

        @Override
        public Action compile(String name, Definition action, Compilation compilation) {
            List<Action> simulated = replaced.stream()
                    .filter(field ->
                            field.fields().isEmpty() || field.fields().stream().anyMatch(action::has))
                    .map(field -> field.compile(name, action, compilation))
                    .filter(Objects::nonNull)
                    .toList();
            // An agent has one such action at a time, so they share a word.
            return new RemoteMove(
                    name, action, simulated, new Word(compilation.layout().words("linked action", 1)));
        }
    }

    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    private final List<Action> simulated;

    private RemoteMove(String name, Definition action, List<Action> simulated, Word id) {
        super(new Deed(name, false), id);
        this.simulated = simulated;
        Objects.requireNonNull(action.data().members()).forEach((field, value) -> fields.put(field, value.plain()));
        fields.remove("note");
    }

    @Override
    Map<String, @Nullable Object> fields(Agent agent) {
        return fields;
    }

    @Override
    void take(Agent agent, Definition result) {
        if (result.get(AgentNews.RESULT) == AgentNews.Outcome.UNLOCKED) {
            Report.UNLOCKED.deliver(agent);
        }
    }

    @Override
    public boolean endsItself() {
        return simulated.stream().anyMatch(Action::endsItself);
    }

    @Override
    public int length() {
        return simulated.stream()
                .mapToInt(Action::length)
                .filter(length -> length >= 0)
                .min()
                .orElse(-1);
    }
}
