package dev.thicket.world.scenario;

import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.faction.FactionTable;
import dev.thicket.world.Stage;
import dev.thicket.world.WorldLimits;
import dev.thicket.world.arena.Arena;
import dev.thicket.world.command.Command;
import dev.thicket.world.command.Commands;
import dev.thicket.world.command.SetCommand;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A compiled scenario document.
 *
 * @param timeline in order of tick, and of writing within a tick
 */
public record Scenario(String description, Stage stage, Rules rules, List<Cue> timeline) {
    public static final String FOLDER = "scenarios";

    /** Null if errors left too little to go on with. */
    public static @Nullable Scenario compile(
            Definition document, Host host, Documents documents, WorldLimits limits, Findings findings) {
        Definition ground = documents.open(document.get(ScenarioFields.ARENA), findings);
        Arena arena = ground == null ? null : Arena.compile(ground, findings);
        FactionTable factions = factions(document, documents, findings);
        if (!fitsLimit(document, limits, findings)) {
            return null;
        }
        int tickRate = document.get(ScenarioFields.TICK_RATE);
        Programs programs = new Programs(host, documents, tickRate, findings);
        List<Optional<Expression>> conditions = document.get(ScenarioFields.ENDINGS).stream()
                .map(ending -> condition(ending, document, programs))
                .toList();
        Casting casting = new Casting(arena, factions, programs, documents, findings);
        document.get(ScenarioFields.AGENTS).forEach(casting::add);
        List<Spawn> spawns = casting.spawns();
        if (arena == null || factions == null || spawns == null) {
            return null;
        }
        Stage stage = new Stage(arena, factions, tickRate, spawns);
        for (Definition agent : document.get(ScenarioFields.AGENTS)) {
            SetCommand.checkObjects(agent.get(AgentFields.SET), programs.program(agent), stage, findings);
        }
        Rules rules = new Rules(
                Math.max(1, document.get(ScenarioFields.DURATION).ticks(tickRate)),
                document.get(ScenarioFields.ENDS_EARLY),
                document.get(ScenarioFields.AFTERMATH).ticks(tickRate),
                endings(document.get(ScenarioFields.ENDINGS), conditions, stage, findings));
        return new Scenario(
                document.get(ScenarioFields.DESCRIPTION), stage, rules, timeline(document, stage, rules, findings));
    }

    private static @Nullable FactionTable factions(Definition document, Documents documents, Findings findings) {
        Reference reference = document.find(ScenarioFields.FACTIONS);
        if (reference == null) {
            return FactionTable.EMPTY;
        }
        Definition table = documents.open(reference, findings);
        return table == null ? null : FactionTable.compile(table, findings);
    }

    private static boolean fitsLimit(Definition document, WorldLimits limits, Findings findings) {
        long count = document.get(ScenarioFields.AGENTS).stream()
                .mapToLong(AgentFields::count)
                .sum();
        if (count > limits.agents()) {
            findings.error(
                    document.place(ScenarioFields.AGENTS),
                    "The scenario has " + count + " agents, and the limit is " + limits.agents() + ".");
        }
        return count <= limits.agents();
    }

    private static Optional<Expression> condition(Definition ending, Definition document, Programs programs) {
        String name = ending.get(Ending.AGENT).name();
        return document.get(ScenarioFields.AGENTS).stream()
                .filter(agent -> name.startsWith(agent.get(AgentFields.NAME)))
                .filter(agent -> IntStream.range(0, AgentFields.count(agent))
                        .anyMatch(member -> AgentFields.name(agent, member).equals(name)))
                .findFirst()
                .map(agent -> programs.condition(agent, ending.get(Ending.WHEN)));
    }

    private static List<Ending> endings(
            List<Definition> written, List<Optional<Expression>> conditions, Stage stage, Findings findings) {
        List<Ending> endings = new ArrayList<>();
        for (int index = 0; index < written.size(); index++) {
            Spawn spawn = stage.spawn(written.get(index).get(Ending.AGENT), findings);
            Reference named = written.get(index).find(Ending.WINNER);
            int winner = named == null ? FactionTable.NONE : stage.factions().resolve(named, findings);
            if (spawn != null) {
                conditions.get(index).ifPresent(when -> endings.add(new Ending(spawn.index(), when, winner)));
            }
        }
        return List.copyOf(endings);
    }

    private static List<Cue> timeline(Definition document, Stage stage, Rules rules, Findings findings) {
        List<Cue> cues = new ArrayList<>();
        for (Definition entry : document.get(ScenarioFields.TIMELINE)) {
            int tick = entry.get(Commands.AT).ticks(stage.tickRate());
            Command command = Commands.compile(entry, stage, findings);
            if (tick >= rules.ticks()) {
                findings.warning(
                        entry.place(Commands.AT), "The run is over by then. Move this earlier, or raise \"duration\".");
            }
            if (command != null) {
                cues.add(new Cue(tick, command));
            }
        }
        cues.sort(Comparator.comparingInt(Cue::tick));
        return List.copyOf(cues);
    }
}
