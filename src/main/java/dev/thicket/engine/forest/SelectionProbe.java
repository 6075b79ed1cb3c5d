package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Program;
import dev.thicket.engine.agent.Write;
import dev.thicket.engine.expr.Dialect;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.expr.Mention;
import dev.thicket.engine.trace.Candidate;
import dev.thicket.engine.trace.Decision;
import dev.thicket.engine.trace.TraceEvent;
import dev.thicket.engine.trace.TraceListener;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks a forest what it would select, with the runner's own selection, for charts of its chances. */
public final class SelectionProbe {
    private final Forest forest;
    private final Program program;

    public SelectionProbe(Forest forest, Program program) {
        this.forest = forest;
        this.program = program;
    }

    /** The sequences that the forest can select by itself. */
    public List<String> sequences() {
        return selectable().map(Sequence::id).toList();
    }

    /** The keys that selection depends on, those behind computed entries included. */
    public Set<String> keys() {
        Set<String> keys = new LinkedHashSet<>();
        selectable()
                .flatMap(sequence -> Stream.of(sequence.when(), sequence.weight()))
                .forEach(expression -> addKeys(expression, keys));
        List<Plan.Computed> computed = forest.runner().plan.computed();
        for (int index = computed.size() - 1; index >= 0; index--) {
            if (keys.contains(program.keys().initial().name(computed.get(index).slot()))) {
                addKeys(computed.get(index).expression(), keys);
            }
        }
        return keys;
    }

    /** A fresh agent with the values written. Its computed entries are worked out, except those that are pinned. */
    public Agent agent(List<Write> background, List<Write> pinned) {
        Agent agent = program.newAgent("probe", 0);
        background.forEach(agent::post);
        pinned.forEach(agent::post);
        agent.begin(0);
        for (Plan.Computed entry : forest.runner().plan.computed()) {
            if (pinned.stream().noneMatch(write -> agent.blackboard().find(write.key()) == entry.slot())) {
                entry.refresh(agent);
            }
        }
        return agent;
    }

    /** Each sequence that such an agent might select, with its chance. Nothing is cooling down. */
    public Map<String, Double> chances(Agent agent) {
        Map<String, Double> chances = new LinkedHashMap<>();
        agent.setListener(new TraceListener() {
            @Override
            public void event(TraceEvent event) {}

            @Override
            public boolean explains(Agent asked) {
                return true;
            }

            @Override
            public void decision(Agent decider, Decision decision) {
                for (Candidate candidate : decision.candidates()) {
                    Double chance = candidate.chance();
                    if (chance != null && chance > 0) {
                        chances.put(candidate.id(), chance);
                    }
                }
            }
        });
        agent.begin(0);
        forest.act(agent);
        return chances;
    }

    private Stream<Sequence> selectable() {
        return forest.runner().plan.sequences().stream().filter(sequence -> sequence.pick() != Pick.NEVER);
    }

    private static void addKeys(@Nullable Expression expression, Set<String> keys) {
        if (expression != null) {
            Mention.in(expression.source().text(), Dialect.PLAIN).forEach(mention -> keys.add(mention.name()));
        }
    }
}
