package dev.thicket.world;

import dev.thicket.engine.blackboard.Keys;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.trace.TraceListener;
import dev.thicket.world.command.Command;
import dev.thicket.world.command.Commands;
import dev.thicket.world.expectation.Expectation;
import dev.thicket.world.scenario.Cue;
import dev.thicket.world.scenario.Rules;
import dev.thicket.world.scenario.Scenario;
import dev.thicket.world.scenario.Spawn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A compiled scenario with every document that it uses. It is immutable, so threads share it. */
public final class WorldProgram {
    private final Scenario scenario;
    private final WorldLimits limits;
    private final List<Function<World, WorldSystem>> systems = new ArrayList<>();
    private final SensorPanel[] panels;

    private WorldProgram(Scenario scenario, WorldLimits limits, Findings findings) {
        this.scenario = scenario;
        this.limits = limits;
        List<Sensor> inUse = new ArrayList<>(CoreSensors.ALL);
        for (SystemType type : Systems.ALL) {
            Function<World, WorldSystem> system = type.compile(scenario.stage(), findings);
            if (system != null) {
                systems.add(system);
                inUse.addAll(type.sensors());
            }
        }
        Map<Keys, SensorPanel> byProgram = new HashMap<>();
        panels = scenario.stage().spawns().stream()
                .map(spawn -> byProgram.computeIfAbsent(
                        spawn.program().keys(), keys -> new SensorPanel(keys, Systems.SENSORS, inUse)))
                .toArray(SensorPanel[]::new);
    }

    /**
     * Adds the findings of exactly the documents that the scenario uses, and gives null if any is an error.
     *
     * @param host {@link WorldHost#HOST}, or that with other limits
     */
    public static @Nullable WorldProgram compile(Host host, String name, Documents documents, Findings findings) {
        Findings own = new Findings();
        WorldLimits limits = WorldLimits.of(host);
        Reference reference = new Reference(Scenario.FOLDER, name, Place.top(DocumentId.REQUEST));
        Definition document = documents.open(reference, own);
        Scenario scenario = document == null ? null : Scenario.compile(document, host, documents, limits, own);
        WorldProgram program = scenario == null ? null : new WorldProgram(scenario, limits, own);
        findings.addAll(own.list());
        return own.hasErrors() ? null : program;
    }

    public World start(long seed, @Nullable TraceListener listener) {
        World world = new World(this, seed);
        world.setListener(listener);
        return world;
    }

    /**
     * Reads and checks a command, touching no run.
     *
     * @throws InvalidDocuments if it is wrong
     */
    public Command command(Data data) {
        Findings findings = new Findings();
        Definition definition = Commands.TYPE.read(data, findings);
        Command command = definition == null ? null : Commands.compile(definition, stage(), findings);
        findings.refuseErrors();
        return Objects.requireNonNull(command);
    }

    public Stage stage() {
        return scenario.stage();
    }

    public Rules rules() {
        return scenario.rules();
    }

    public String description() {
        return scenario.description();
    }

    public List<Expectation> expectations() {
        return scenario.expectations();
    }

    /** How many seeds a test plays. */
    public int testSeeds() {
        return scenario.testSeeds();
    }

    List<Cue> timeline() {
        return scenario.timeline();
    }

    WorldLimits limits() {
        return limits;
    }

    List<Function<World, WorldSystem>> systems() {
        return systems;
    }

    SensorPanel sensors(Spawn spawn) {
        return panels[spawn.index()];
    }
}
