package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Behaviour;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.state.Backlog;
import dev.thicket.engine.state.Layout;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A compiled forest. One tick is five steps: sense, pop, decide the override, update, select. */
public final class Forest implements Behaviour {
    private final Runner runner;
    private final Reporter reporter;
    private final Resolver resolver;
    private final Performer performer;
    private final Reactions reactions;
    private final Overrides overrides;
    private final Selector selector;
    private final Plan.Computed[] computed;

    Forest(Plan plan, Layout layout) {
        runner = new Runner(plan, layout);
        reporter = new Reporter(runner);
        resolver = new Resolver(runner, reporter);
        performer = new Performer(runner, reporter);
        reactions = new Reactions(runner, reporter, performer);
        overrides = new Overrides(runner, reporter, resolver, performer);
        selector = new Selector(runner, reporter);
        computed = plan.computed().toArray(Plan.Computed[]::new);
    }

    @Override
    public Status tick(Agent agent) {
        sense(agent);
        return act(agent);
    }

    @Override
    public Status act(Agent agent) {
        pop(agent);
        decideOverride(agent);
        update(agent);
        select(agent);
        reporter.queueIfChanged(agent);
        return Status.RUNNING;
    }

    @Override
    public void sense(Agent agent) {
        for (Plan.Computed entry : computed) {
            entry.refresh(agent);
        }
        Move current = runner.current(agent);
        if (current != null && runner.isActive(agent)) {
            performer.review(agent, current);
        }
    }

    private void pop(Agent agent) {
        if (runner.current(agent) != null) {
            return;
        }
        Backlog queue = runner.queue(agent);
        if (!queue.isEmpty()) {
            runner.queueChanged(agent);
        }
        Move next = resolver.resolve(agent, queue, runner.sequence(agent));
        if (next != null) {
            runner.attempt(agent, next);
        } else {
            runner.endSequence(agent);
        }
    }

    private void decideOverride(Agent agent) {
        reactions.schedule(agent);
        reactions.carryOutDue(agent);
        overrides.decide(agent);
    }

    private void update(Agent agent) {
        Overrides.Progress override = overrides.update(agent);
        Move current = runner.current(agent);
        if (current != null && !runner.isActive(agent)) {
            performer.attempt(agent, current, override != Overrides.Progress.STEERING);
        }
    }

    private void select(Agent agent) {
        if (!isMidSequence(agent)) {
            selector.select(agent);
        }
    }

    @Override
    public void halt(Agent agent) {
        Move current = runner.current(agent);
        if (current != null) {
            performer.cancel(agent, current, "halted");
        }
        performer.clear(agent);
        overrides.expire(agent);
        reporter.queueIfChanged(agent);
        runner.reset(agent);
    }

    @Override
    public boolean isLocked(Agent agent) {
        return runner.isLocked(agent);
    }

    @Override
    public boolean isMidSequence(Agent agent) {
        return runner.current(agent) != null || !runner.queue(agent).isEmpty();
    }

    @Override
    public boolean listensTo(String event) {
        return reactions.listenTo(event);
    }

    @Override
    public DocumentId document() {
        return runner.plan.document();
    }

    @Override
    public String signature() {
        return runner.signature;
    }

    /** The forests that it extends, the base first, and then its own document. */
    public List<DocumentId> lineage() {
        return runner.plan.lineage();
    }

    /** The steps that the agent has queued, as text. */
    public List<String> queue(Agent agent) {
        return Steps.labels(runner.queue(agent), runner.plan, agent);
    }

    public ForestView view(Agent agent) {
        return ForestView.of(runner, agent);
    }

    public List<String> actions() {
        return runner.plan.moves().stream().map(Move::name).toList();
    }

    /** Each sequence's id, and where it is written. */
    public Map<String, Place> sequences() {
        Map<String, Place> places = new LinkedHashMap<>();
        runner.plan.sequences().forEach(sequence -> places.put(sequence.id(), sequence.place()));
        return places;
    }

    /** The {@code until} of each action that a sequence may perform, through its branches, inserts and jumps. */
    public List<Expression> endings(String sequence) {
        Plan plan = runner.plan;
        Deque<Step> open = new ArrayDeque<>();
        plan.sequences().stream().filter(each -> each.id().equals(sequence)).forEach(each -> open.addAll(each.steps()));
        Set<Integer> seen = new HashSet<>();
        List<Expression> endings = new ArrayList<>();
        while (!open.isEmpty()) {
            Step step = open.remove();
            if (step instanceof Step.Perform perform) {
                Optional.ofNullable(plan.moves().get(perform.action()).until()).ifPresent(endings::add);
            } else if (step instanceof Step.Enter enter && seen.add(enter.sequence())) {
                open.addAll(plan.sequences().get(enter.sequence()).steps());
            } else if (step instanceof Step.Choose branch) {
                for (Step.Option option : branch.options()) {
                    boolean enters = option.sequence() >= 0 && seen.add(option.sequence());
                    open.addAll(enters ? plan.sequences().get(option.sequence()).steps() : option.steps());
                }
            }
        }
        return endings;
    }

    public List<Branch> branches() {
        return runner.plan.steps().stream()
                .filter(Step.Choose.class::isInstance)
                .map(step -> Branch.of((Step.Choose) step))
                .toList();
    }

    /** The events that it has reactions to. */
    public List<String> events() {
        return runner.plan.reactions().stream().map(Reaction::on).distinct().toList();
    }

    Runner runner() {
        return runner;
    }

    Performer performer() {
        return performer;
    }
}
