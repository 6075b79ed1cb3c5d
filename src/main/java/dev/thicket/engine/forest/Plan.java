package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Behaviour;
import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.blackboard.KeyType;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.expr.Expression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiled forest's parts. */
record Plan(
        DocumentId document,
        List<DocumentId> lineage,
        Selection selection,
        List<Computed> computed,
        List<Move> moves,
        List<Sequence> sequences,
        List<Reaction> reactions,
        List<Step> steps) {

    /** A computed entry: its slot, and the type declared for it, if any. */
    record Computed(int slot, @Nullable KeyType type, Expression expression) {
        void refresh(Agent agent) {
            Value value = expression.run(agent);
            if (type == KeyType.BOOLEAN && value.kind().isNumber()) {
                value.setInteger(value.number() != 0 ? 1 : 0);
            } else if (value.kind() == Kind.NONE || (type != null && !type.holds(value.kind()))) {
                String wanted = type == null ? "a value" : type.inWords();
                throw new RunFailure(
                        agent,
                        expression.source().place(),
                        "This gave " + value.kind().inWords() + ", but its key needs " + wanted + ".");
            }
            agent.blackboard().write(slot, value);
        }
    }

    /** All that the indices in a runner's memory depend on. Weights, conditions and timings are no part of it. */
    String structure() {
        StringBuilder structure = new StringBuilder(document.toString());
        steps.forEach(step -> structure.append('\n').append(step.label()));
        reactions.forEach(
                reaction -> structure.append('\n').append(reaction.on()).append(reaction.sequence()));
        for (Move move : moves) {
            Behaviour tree = move.tree();
            structure.append('\n').append(tree != null ? tree.signature() : move.hosted() != null);
        }
        return structure.toString();
    }
}
