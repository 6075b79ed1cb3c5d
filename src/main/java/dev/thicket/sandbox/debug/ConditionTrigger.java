package dev.thicket.sandbox.debug;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Program;
import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.trace.TraceEvent;
import dev.thicket.world.Body;
import dev.thicket.world.World;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Met when a condition turns true, so that resuming does not stop again at once. One that cannot be worked out is false. */
final class ConditionTrigger implements Trigger {
    private final @Nullable String agent;
    private final Source condition;
    private final IdentityHashMap<Program, Optional<Expression>> compiled = new IdentityHashMap<>();
    private final Set<String> holdsFor = new HashSet<>();

    ConditionTrigger(@Nullable String agent, Source condition) {
        this.agent = agent;
        this.condition = condition;
    }

    @Override
    public @Nullable Hit check(List<TraceEvent> events, World world) {
        Hit hit = null;
        for (Body body : world.bodies()) {
            if (agent != null && !agent.equals(body.name())) {
                continue;
            }
            if (!holds(body.agent())) {
                holdsFor.remove(body.name());
            } else if (holdsFor.add(body.name()) && hit == null) {
                hit = new Hit(body.name(), "`" + condition.text() + "` has turned true for " + body.name());
            }
        }
        return hit;
    }

    private boolean holds(Agent subject) {
        Optional<Expression> expression = compiled.computeIfAbsent(
                subject.program(), program -> Optional.ofNullable(Probe.compile(condition, program, new Findings())));
        try {
            return expression.isPresent() && expression.get().test(subject);
        } catch (RunFailure notYetKnown) {
            return false;
        }
    }
}
