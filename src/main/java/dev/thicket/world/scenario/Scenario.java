package dev.thicket.world.scenario;

import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.faction.FactionTable;
import dev.thicket.world.Stage;
import dev.thicket.world.WorldLimits;
import dev.thicket.world.arena.Arena;
import dev.thicket.world.command.Command;
import dev.thicket.world.command.Commands;
import dev.thicket.world.command.SetCommand;
import dev.thicket.world.expectation.Expectation;
import dev.thicket.world.expectation.ExpectationFields;
import dev.thicket.world.expectation.Observation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A compiled scenario document.
 *
 * @param timeline in order of tick, and of writing within a tick
 */
public record Scenario(
        String description,
        Stage stage,
        Rules rules,
        List<Cue> timeline,
        List<Expectation> expectations,
        int testSeeds) {
    public static final String FOLDER = "scenarios";

    private static final int MOST_EXPECTATIONS = 256;
    private static final int MOST_ENDINGS = 256;
    private static final int MOST_CUES = 20_000;

    /** Of expectations' conditions, each counted once for every agent that it is worked out for. */
    private static final int MOST_WATCHED_CHARACTERS = 16 << 20;

    /** Null if errors left too little to go on with. */
    public static @Nullable Scenario compile(
            Definition document, Host host, Documents documents, WorldLimits limits, Findings findings) {
        Definition ground = documents.open(document.get(ScenarioFields.ARENA), findings);
        Arena arena = ground == null ? null : Arena.compile(ground, findings);
        FactionTable factions = factions(document, documents, findings);
        if (!fitsLimits(document, limits, findings)) {
            return null;
        }
        int tickRate = document.get(ScenarioFields.TICK_RATE);
        Programs programs = new Programs(host, documents, tickRate, findings);
        Map<Definition, Expression> conditions = conditions(document, programs);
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
        checkWatching(document, stage, findings);
        Rules rules = new Rules(
                Math.max(1, document.get(ScenarioFields.DURATION).ticks(tickRate)),
                document.get(ScenarioFields.ENDS_EARLY),
                document.get(ScenarioFields.AFTERMATH).ticks(tickRate),
                endings(document.get(ScenarioFields.ENDINGS), conditions, stage, findings));
        return new Scenario(
                document.get(ScenarioFields.DESCRIPTION),
                stage,
                rules,
                timeline(document, stage, rules, findings),
                document.get(ScenarioFields.EXPECTATIONS).stream()
                        .map(written -> Expectation.compile(written, conditions::get, stage, findings))
                        .filter(Objects::nonNull)
                        .toList(),
                document.get(ScenarioFields.TEST_SEEDS));
    }

    private static @Nullable FactionTable factions(Definition document, Documents documents, Findings findings) {
        Reference reference = document.find(ScenarioFields.FACTIONS);
        if (reference == null) {
            return FactionTable.EMPTY;
        }
        Definition table = documents.open(reference, findings);
        return table == null ? null : FactionTable.compile(table, findings);
    }

    private static boolean fitsLimits(Definition document, WorldLimits limits, Findings findings) {
        long agents = document.get(ScenarioFields.AGENTS).stream()
                .mapToLong(AgentFields::count)
                .sum();
        int cues = document.get(ScenarioFields.TIMELINE).size();
        int endings = document.get(ScenarioFields.ENDINGS).size();
        int expectations = document.get(ScenarioFields.EXPECTATIONS).size();
        return fits(agents, "agents", limits.agents(), document.place(ScenarioFields.AGENTS), findings)
                && fits(cues, "commands", MOST_CUES, document.place(ScenarioFields.TIMELINE), findings)
                && fits(endings, "endings", MOST_ENDINGS, document.place(ScenarioFields.ENDINGS), findings)
                && fits(
                        expectations,
                        "expectations",
                        MOST_EXPECTATIONS,
                        document.place(ScenarioFields.EXPECTATIONS),
                        findings);
    }

    private static void checkWatching(Definition document, Stage stage, Findings findings) {
        long characters = document.get(ScenarioFields.EXPECTATIONS).stream()
                .flatMap(ExpectationFields::observations)
                .filter(each -> each.has(Observation.AGENT) && each.has(Observation.WHEN))
                .mapToLong(each -> (long) each.get(Observation.WHEN).text().length()
                        * stage.members(each.get(Observation.AGENT), new Findings())
                                .size())
                .sum();
        fits(
                characters,
                "characters of conditions to check on every tick, counting each member of a group",
                MOST_WATCHED_CHARACTERS,
                document.place(ScenarioFields.EXPECTATIONS),
                findings);
    }

    private static boolean fits(long count, String what, int most, Place place, Findings findings) {
        if (count > most) {
            findings.error(place, "The scenario has " + count + " " + what + ", and the limit is " + most + ".");
        }
        return count <= most;
    }

    /** The condition of each ending and observation. They compile first, so that the sensors they read are written. */
    private static Map<Definition, Expression> conditions(Definition document, Programs programs) {
        Map<Definition, Expression> conditions = new HashMap<>();
        Stream.concat(
                        document.get(ScenarioFields.ENDINGS).stream(),
                        document.get(ScenarioFields.EXPECTATIONS).stream().flatMap(ExpectationFields::observations))
                .filter(owner -> owner.has(Observation.AGENT) && owner.has(Observation.WHEN))
                .forEach(owner -> document.get(ScenarioFields.AGENTS).stream()
                        .filter(agent -> AgentFields.answersTo(
                                agent, owner.get(Observation.AGENT).name()))
                        .findFirst()
                        .map(agent -> programs.condition(agent, owner.get(Observation.WHEN)))
                        .ifPresent(condition -> conditions.put(owner, condition)));
        return conditions;
    }

    private static List<Ending> endings(
            List<Definition> written, Map<Definition, Expression> conditions, Stage stage, Findings findings) {
        List<Ending> endings = new ArrayList<>();
        for (Definition ending : written) {
            Spawn spawn = stage.spawn(ending.get(Ending.AGENT), findings);
            Reference named = ending.find(Ending.WINNER);
            int winner = named == null ? FactionTable.NONE : stage.factions().resolve(named, findings);
            Expression when = conditions.get(ending);
            if (spawn != null && when != null) {
                endings.add(new Ending(spawn.index(), when, winner));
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
