package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Event;
import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.blackboard.Numbers;
import dev.thicket.engine.state.Backlog;
import dev.thicket.engine.trace.Candidate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Schedules the reactions to each event, and carries out those that fall due. */
final class Reactions {
    private static final int INDEX_BITS = 24;
    private static final int MOST_SCHEDULED = 10_000;
    private static final int BYTES_OF_A_SCHEDULED = 24;

    private final Runner runner;
    private final Reporter reporter;
    private final Performer performer;
    private final Map<String, int[]> byEvent = new HashMap<>();

    Reactions(Runner runner, Reporter reporter, Performer performer) {
        this.runner = runner;
        this.reporter = reporter;
        this.performer = performer;
        List<Reaction> all = runner.plan.reactions();
        IntStream.range(0, all.size())
                .boxed()
                .collect(Collectors.groupingBy(index -> all.get(index).on()))
                .forEach((event, indices) -> byEvent.put(
                        event, indices.stream().mapToInt(Integer::intValue).toArray()));
    }

    boolean listenTo(String event) {
        return byEvent.containsKey(event);
    }

    void schedule(Agent agent) {

        for (int arrival = 0; arrival < agent.arrivals(); arrival++) {
            Event event = agent.mailbox().arrival(arrival);
            int[] indices = byEvent.get(event.name());
            for (int each = 0; indices != null && each < indices.length; each++) {
                schedule(agent, indices[each], event);
            }
        }
    }

    private void schedule(Agent agent, int index, Event event) {
        Reaction reaction = runner.plan.reactions().get(index);
        Backlog scheduled = runner.scheduled(agent);
        if (scheduled.size() >= MOST_SCHEDULED) {
            throw new RunFailure(
                    agent,
                    reaction.place(),
                    "More than the limit of " + MOST_SCHEDULED + " reactions are waiting for their delay.");
        }
        agent.make(BYTES_OF_A_SCHEDULED, reaction.place());
        scheduled.addLast(((agent.now() + reaction.delay()) << INDEX_BITS) | index, event);
    }

    /** Goes through the reactions now due, in the order scheduled, and keeps the others in theirs. */
    void carryOutDue(Agent agent) {
        Backlog scheduled = runner.scheduled(agent);
        for (int left = scheduled.size(); left > 0; left--) {
            long entry = scheduled.number(0);
            Object event = scheduled.ref(0);
            scheduled.removeFirst();
            if (entry >> INDEX_BITS > agent.now()) {
                scheduled.addLast(entry, event);
            } else {
                agent.setEvent((Event) event);
                carryOut(agent, runner.plan.reactions().get((int) (entry & ((1 << INDEX_BITS) - 1))));
                agent.setEvent(null);
            }
        }
    }

    private void carryOut(Agent agent, Reaction reaction) {
        agent.spend(1, reaction.place());
        Weighing notes = Weighing.of(agent);
        Sequence sequence = reaction.sequence() < 0 ? null : runner.sequence(reaction.sequence());
        String name = sequence == null ? reaction.on() : sequence.id();
        boolean applies = Weighing.holds(reaction.when(), agent, notes, name)
                && (sequence == null || sequence.isAvailable(agent, notes, name));
        double draw = applies && reaction.chance() < 1 ? agent.draw() : Double.NaN;
        boolean taken = applies && (Double.isNaN(draw) || draw < reaction.chance());
        if (notes != null) {
            explain(
                    agent,
                    reaction,
                    applies
                            ? outcome(reaction, name, taken, draw)
                            : notes.candidates().get(0),
                    draw);
        }
        if (taken) {
            reaction.effects().apply(agent, runner, performer);
            if (sequence != null) {
                Overrides.offer(runner.offers(agent), sequence, reaction.priority(), reaction.on());
            }
        }
    }

    private static Candidate outcome(Reaction reaction, String name, boolean taken, double draw) {
        String luck = Double.isNaN(draw)
                ? ""
                : ", with a chance of " + Numbers.percent(reaction.chance()) + " (the draw was " + Numbers.brief(draw)
                        + ")";
        String done =
                reaction.sequence() < 0 ? "its effects were applied" : "offered at priority " + reaction.priority();
        return Candidate.of(name, taken ? "taken" : "unlucky", (taken ? done : "skipped") + luck)
                .withChance(reaction.chance());
    }

    private void explain(Agent agent, Reaction reaction, Candidate only, double draw) {
        String text = reaction.sequence() < 0 ? "On " + only.text() : "On " + reaction.on() + ", " + only.text();
        reporter.explain(
                agent, "reaction", only.id(), only.outcome(), Double.isNaN(draw) ? null : draw, text, List.of(only));
    }
}
