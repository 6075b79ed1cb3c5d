package dev.thicket.sandbox.batch;

import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.RunInputs;
import dev.thicket.sandbox.RunLimits;
import dev.thicket.sandbox.Simulation;
import dev.thicket.world.expectation.Examiner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Plays consecutive seeds on the calling thread, with the same {@link Simulation} as a watched run. */
public final class Runs {
    private static final int TICKS_BETWEEN_LOOKS = 64;

    private final CompiledScenario scenario;
    private final RunLimits limits;
    private final BooleanSupplier cancelled;
    private final Subject subject;
    private final Clerk clerk;
    private final List<Outcome> outcomes = new ArrayList<>();
    private final Map<Integer, Tally.Shortfall> shortfalls = new TreeMap<>();

    private Runs(CompiledScenario scenario, RunLimits limits, BooleanSupplier cancelled) {
        this.scenario = scenario;
        this.limits = limits;
        this.cancelled = cancelled;
        subject = Subject.of(scenario.program());
        clerk = new Clerk(scenario.program().stage(), subject);
    }

    /** A seed that fails is reported among the others. Once cancelled, it gives fewer outcomes and a tally to discard. */
    public static Played play(
            CompiledScenario scenario, RunLimits limits, long firstSeed, int count, BooleanSupplier cancelled) {
        Runs runs = new Runs(scenario, limits, cancelled);
        boolean goesOn = true;
        for (int index = 0; goesOn && index < count; index++) {
            goesOn = runs.play(firstSeed + index);
        }
        Tally tally =
                Tally.of(runs.subject, runs.outcomes, runs.clerk.entries(), List.copyOf(runs.shortfalls.values()));
        return new Played(tally, List.copyOf(runs.outcomes));
    }

    /** Says whether it got to the end. */
    private boolean play(long seed) {
        clerk.begin(seed);
        Simulation run = new Simulation(new RunInputs(seed, scenario), limits, clerk);
        Examiner[] examiners = scenario.program().expectations().stream()
                .map(expectation -> expectation.examiners().get())
                .toArray(Examiner[]::new);
        boolean everyTick = Stream.of(examiners).anyMatch(Examiner::watchesEveryTick);
        while (!run.hasEnded()) {
            if ((run.tick() + 1) % TICKS_BETWEEN_LOOKS == 0 && cancelled.getAsBoolean()) {
                return false;
            }
            run.step();
            if ((everyTick || !clerk.events.isEmpty()) && run.failure() == null) {
                for (Examiner examiner : examiners) {
                    examiner.afterTick(clerk.events, run.world());
                }
                clerk.events.clear();
            }
        }
        record(seed, run, examiners);
        return true;
    }

    private void record(long seed, Simulation run, Examiner[] examiners) {
        var ending = run.failure() == null ? run.world().outcome() : null;
        Outcome outcome = new Outcome(seed, ending == null ? null : ending.winner(), run.tick() + 1, run.failure());
        outcomes.add(outcome);
        clerk.end(outcome, scenario.tickRate());
        for (int claim = 0; ending != null && claim < examiners.length; claim++) {
            Examiner.Breach breach = examiners[claim].verdict(run.world());
            Measure tested = examiners[claim].wasTested() ? Measure.TESTED : Measure.UNTESTED;
            clerk.count(tested, Integer.toString(claim), run.tick());
            if (breach == null) {
                clerk.count(Measure.HELD, Integer.toString(claim), run.tick());
            } else {
                shortfalls.putIfAbsent(claim, new Tally.Shortfall(claim, seed, breach.tick(), breach.reason()));
            }
        }
    }
}
