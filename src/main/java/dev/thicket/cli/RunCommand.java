package dev.thicket.cli;

import dev.thicket.engine.blackboard.Numbers;
import dev.thicket.engine.trace.TraceEvent;
import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.Failure;
import dev.thicket.sandbox.Project;
import dev.thicket.sandbox.RunInputs;
import dev.thicket.sandbox.RunLimits;
import dev.thicket.sandbox.Simulation;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.json.JsonMapper;

@Command(name = "run", description = "Play one seed of a scenario, and say how it ended.")
final class RunCommand extends Subcommand {
    @Parameters(index = "1", paramLabel = "SCENARIO", description = "The scenario's name.")
    String scenario = "";

    @Option(names = "--seed", paramLabel = "N", description = "The seed; 0 unless given.")
    long seed;

    @Option(
            names = "--events",
            description = "Print each event as a line of JSON. The ending then goes to standard error.")
    boolean events;

    @Mixin
    Edits edits = new Edits();

    private long seq;

    @Override
    public Integer call() {
        Misuse.unlessBetween("--seed", seed, 0, LARGEST_SEED);
        CompiledScenario compiled =
                Project.open(edits.applyTo(Folder.read(folder))).scenario(scenario);
        Simulation run = new Simulation(new RunInputs(seed, compiled), RunLimits.DEFAULT, events ? this::print : null);
        run.playToEnd();
        Failure failure = run.failure();
        String start = scenario + ", seed " + seed + ": ";
        if (failure != null) {
            err().println(start + "failed at tick " + run.tick() + ". " + failure.message());
            return Cli.FAILED;
        }
        var ending = Objects.requireNonNull(run.world().outcome());
        PrintWriter to = events ? err() : out();
        to.println(start + Objects.requireNonNullElse(ending.winner(), "nobody") + " won (" + ending.reason()
                + ") after " + plural(run.tick() + 1L, "tick") + ", "
                + Numbers.brief((run.tick() + 1.0) / compiled.tickRate()) + " s.");
        return Cli.PASSED;
    }

    private void print(TraceEvent event) {
        Map<String, Object> line = new LinkedHashMap<>();
        line.put("seq", ++seq);
        line.putAll(event.toMap());
        out().println(JsonMapper.shared().writeValueAsString(line));
    }
}
