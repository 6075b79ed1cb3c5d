package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.compile.Expressions;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Duration;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.state.Backlog;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a reaction or an order does besides offering an override. */
record Effects(
        @Nullable Expression script, int passive, boolean clear, List<Step> pushFront, List<Step> append, Place place) {
    static Effects compile(Definition effects, Expressions expressions, StepLinker linker, int tickRate) {
        Duration passive = effects.find(ReactionFields.PASSIVE);
        return new Effects(
                expressions.script(effects.find(ReactionFields.DO)),
                passive == null ? 0 : passive.ticks(tickRate),
                effects.get(ReactionFields.CLEAR),
                linker.steps(Objects.requireNonNullElse(effects.find(ReactionFields.PUSH_FRONT), List.of())),
                linker.steps(Objects.requireNonNullElse(effects.find(ReactionFields.APPEND), List.of())),
                effects.place());
    }

    void apply(Agent agent, Runner runner, Performer performer) {
        if (script != null) {
            script.run(agent);
        }
        runner.stayPassive(agent, passive);
        if (clear) {
            performer.clear(agent);
        }
        if (!pushFront.isEmpty() || !append.isEmpty()) {
            Backlog queue = runner.queue(agent);
            Steps.pushFront(queue, pushFront);
            Steps.append(queue, append);
            Steps.checkLength(queue, agent, place, null);
            runner.queueChanged(agent);
        }
    }
}
