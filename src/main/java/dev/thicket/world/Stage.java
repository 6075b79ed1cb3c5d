package dev.thicket.world;

import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.faction.FactionTable;
import dev.thicket.world.arena.Arena;
import dev.thicket.world.scenario.Spawn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What stays the same through every run of a scenario. Immutable. */
public final class Stage {
    private final Arena arena;
    private final FactionTable factions;
    private final int tickRate;
    private final List<Spawn> spawns;
    private final Map<String, Spawn> byName = new LinkedHashMap<>();
    private final Map<String, List<Spawn>> groups = new LinkedHashMap<>();

    public Stage(Arena arena, FactionTable factions, int tickRate, List<Spawn> spawns) {
        this.arena = arena;
        this.factions = factions;
        this.tickRate = tickRate;
        this.spawns = List.copyOf(spawns);
        for (Spawn spawn : spawns) {
            byName.put(spawn.name(), spawn);
            groups.computeIfAbsent(spawn.group(), group -> new ArrayList<>()).add(spawn);
        }
        groups.replaceAll((group, members) -> List.copyOf(members));
    }

    public Arena arena() {
        return arena;
    }

    public FactionTable factions() {
        return factions;
    }

    public int tickRate() {
        return tickRate;
    }

    /** One for each body, in the order of their indexes. */
    public List<Spawn> spawns() {
        return spawns;
    }

    public @Nullable Spawn spawn(String name) {
        return byName.get(name);
    }

    /** The one agent that a reference names; null once an error has been reported. */
    public @Nullable Spawn spawn(Reference agent, Findings findings) {
        Spawn spawn = byName.get(agent.name());
        if (spawn == null) {
            List<Spawn> group = groups.get(agent.name());
            String mend = group == null
                    ? Names.suggestion(agent.name(), byName.keySet())
                    : " That is a group: name one member, such as "
                            + Names.quote(group.get(0).name()) + ".";
            findings.error(agent.place(), "The scenario has no agent " + Names.quote(agent.name()) + "." + mend);
        }
        return spawn;
    }

    /** The agent or the whole group that a reference names; empty once an error has been reported. */
    public List<Spawn> members(Reference agents, Findings findings) {
        List<Spawn> group = groups.get(agents.name());
        return group != null
                ? group
                : Stream.ofNullable(spawn(agents, findings)).toList();
    }

    /** Whether any body has this section. */
    public boolean uses(Field<?> section) {
        return spawns.stream().anyMatch(spawn -> spawn.type().definition().has(section));
    }

    /** For each body, its section as read once for each type of body; null for a body without one. */
    public <T> List<@Nullable T> sections(Field<Definition> section, Function<Definition, T> reader) {
        Map<String, T> byType = new HashMap<>();
        List<@Nullable T> read = new ArrayList<>();
        for (Spawn spawn : spawns) {
            Definition given = spawn.type().definition().find(section);
            read.add(given == null ? null : byType.computeIfAbsent(spawn.type().name(), type -> reader.apply(given)));
        }
        return Collections.unmodifiableList(read);
    }
}
