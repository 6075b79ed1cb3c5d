package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Input;
import dev.thicket.engine.agent.Program;
import dev.thicket.engine.compile.Expressions;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Finding;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.trace.EngineTrace;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An order to whichever forest is running when it arrives. It holds only names, so it outlives a change of state or of
 * the documents; if they mean nothing to that forest, it is dropped with an {@code order.dropped} event.
 */
public abstract sealed class ForestOrder implements Input {
    private final Place place;

    private ForestOrder(Place place) {
        this.place = place;
    }

    /** Offers a sequence as an override, whether or not it is available. */
    public static ForestOrder offer(Reference sequence, int priority) {
        return new Offer(sequence, priority);
    }

    /** Applies whichever of {@link ReactionFields#EFFECTS} the definition gives. */
    public static ForestOrder effects(Definition effects) {
        return new Edit(effects);
    }

    /** Reports why none of a program's forests could take this order, if none could. */
    public final void check(Program program, Findings findings) {
        check(program.behaviours(Forest.class), program, findings);
    }

    /** Reports why the forest that an agent is running could not take this order, if it could not. */
    public final void check(Agent agent, Findings findings) {
        check(agent.running() instanceof Forest forest ? List.of(forest) : List.of(), agent.program(), findings);
    }

    private void check(List<Forest> forests, Program program, Findings findings) {
        List<Finding> fewest = null;
        for (Forest forest : forests) {
            Findings found = new Findings();
            link(forest, program, found);
            if (fewest == null || found.errors().size() < fewest.size()) {
                fewest = found.errors();
            }
        }
        if (fewest == null) {
            findings.error(place, "The agent is running no forest, so it has no queue to override or edit.");
        } else {
            findings.addAll(fewest);
        }
    }

    @Override
    public void deliver(Agent agent) {
        Findings findings = new Findings();
        if (agent.running() instanceof Forest forest) {
            Consumer<Agent> linked = link(forest, agent.program(), findings);
            if (!findings.hasErrors()) {
                linked.accept(agent);
                return;
            }
        } else {
            check(agent, findings);
        }
        agent.emit(EngineTrace.ORDER_DROPPED, findings.errors().get(0).message());
    }

    /** The order as a reaction would write it. */
    public abstract @Nullable Object fields();

    abstract Consumer<Agent> link(Forest forest, Program program, Findings findings);

    private static StepLinker linker(Forest forest, Program program, Findings findings) {
        return StepLinker.forOrders(forest.runner().plan, program, findings);
    }

    private static final class Offer extends ForestOrder {
        private final Reference sequence;
        private final int priority;

        Offer(Reference sequence, int priority) {
            super(sequence.place());
            this.sequence = sequence;
            this.priority = priority;
        }

        @Override
        public Object fields() {
            return new TreeMap<>(
                    Map.of(ReactionFields.SEQUENCE.name(), sequence.name(), ReactionFields.PRIORITY.name(), priority));
        }

        /** An offer that makes sense needs no linking, and so makes no garbage. */
        @Override
        public void deliver(Agent agent) {
            Runner runner = agent.running() instanceof Forest forest ? forest.runner() : null;
            Sequence offered = runner == null ? null : runner.sequenceCalled(sequence.name());
            if (runner == null || offered == null) {
                super.deliver(agent);
            } else {
                Overrides.offer(runner.ordered(agent), offered, priority, null);
            }
        }

        @Override
        Consumer<Agent> link(Forest forest, Program program, Findings findings) {
            linker(forest, program, findings).sequence(sequence);
            return this::deliver;
        }
    }

    private static final class Edit extends ForestOrder {
        private final Definition effects;

        Edit(Definition effects) {
            super(effects.place());
            this.effects = effects;
        }

        @Override
        public @Nullable Object fields() {
            return effects.data().plain();
        }

        @Override
        Consumer<Agent> link(Forest forest, Program program, Findings findings) {
            Effects linked = Effects.compile(
                    effects,
                    Expressions.over(program, findings),
                    linker(forest, program, findings),
                    program.tickRate());
            return agent -> linked.apply(agent, forest.runner(), forest.performer());
        }
    }
}
