package dev.thicket.sandbox;

import dev.thicket.engine.document.Data;
import dev.thicket.world.command.Command;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * All that a run is: a seed, its documents, and commands stamped with their tick. Commands are added as the run plays,
 * but never for a tick that it has played, so any number of replays can read along.
 */
public final class RunInputs {
    private final long seed;
    private final SortedMap<Integer, CompiledScenario> stages;
    // The stages again, in a form that a tick can search without allocating.
    private final int[] firstTicks;
    private final CompiledScenario[] scenarios;
    private final Map<Integer, List<Command>> commands = new HashMap<>();
    private volatile int lastCommandTick = -1;

    public RunInputs(long seed, CompiledScenario scenario) {
        this(seed, new TreeMap<>(Map.of(0, scenario)));
    }

    /** Takes the scenario to play from each tick on, starting at 0. Later ones are the same scenario after edits. */
    public RunInputs(long seed, SortedMap<Integer, CompiledScenario> stages) {
        this.seed = seed;
        this.stages = Collections.unmodifiableSortedMap(new TreeMap<>(stages));
        firstTicks = stages.keySet().stream().mapToInt(Integer::intValue).toArray();
        scenarios = stages.values().toArray(CompiledScenario[]::new);
    }

    public long seed() {
        return seed;
    }

    public SortedMap<Integer, CompiledScenario> stages() {
        return stages;
    }

    public CompiledScenario scenarioAt(int tick) {
        int stage = firstTicks.length - 1;
        while (stage > 0 && firstTicks[stage] > tick) {
            stage--;
        }
        return scenarios[stage];
    }

    /** Adds a command, after any others of its tick. One that does not fit the documents throws, and changes nothing. */
    public void give(int tick, Data command) {
        Command checked = scenarioAt(tick).program().command(command);
        synchronized (commands) {
            commands.computeIfAbsent(tick, unused -> new ArrayList<>()).add(checked);
            lastCommandTick = Math.max(lastCommandTick, tick);
        }
    }

    List<Command> commandsAt(int tick) {
        if (tick > lastCommandTick) {
            return List.of();
        }
        synchronized (commands) {
            return commands.getOrDefault(tick, List.of());
        }
    }
}
