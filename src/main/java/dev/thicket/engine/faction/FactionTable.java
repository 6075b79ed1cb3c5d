package dev.thicket.engine.faction;

import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.DocumentKind;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Schema;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Type;
import dev.thicket.engine.document.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A factions document: the factions, numbered in written order, and how each regards each other at the start. */
public final class FactionTable {
    /** The faction of what has none. */
    public static final int NONE = -1;

    private static final int MOST_FACTIONS = 256;
    private static final Pattern HEX_COLOUR = Pattern.compile("#(\\p{XDigit}{3}){1,2}");
    private static final List<String> SPARE_COLOURS =
            List.of("#e8590c", "#1c7ed6", "#37b24d", "#ae3ec9", "#f59f00", "#0ca678", "#d6336c", "#868e96");

    private static final Field<String> COLOUR = Field.optional(
            "colour",
            Type.of(
                    Schema.of("string").editedAs("colour"),
                    (data, findings) -> data.value() instanceof String text
                                    && HEX_COLOUR.matcher(text).matches()
                            ? text
                            : Type.expected("a colour such as \"#e8590c\"", data, findings)),
            "The colour of its members in the arena. One is chosen if you give none.");
    private static final Field<Map<String, Definition>> FACTIONS = Field.required(
            "factions",
            Types.mapOf(Types.definition(NameKind.FACTION), Shape.of("faction", "A side.", COLOUR)),
            "The factions, by name.");
    private static final Field<Relation> DEFAULT = Field.withDefault(
            "default",
            Types.oneOf(Relation.class),
            Relation.NEUTRAL,
            "How a faction regards another unless the table says. Each is friendly to itself.");
    private static final Field<Map<String, Map<String, Relation>>> RELATIONS = Field.withDefault(
            "relations",
            Types.mapOf(
                    Types.mention(NameKind.FACTION),
                    Types.mapOf(Types.mention(NameKind.FACTION), Types.oneOf(Relation.class))),
            Map.of(),
            "For each faction, how it regards others. An entry holds in one direction only.");

    public static final DocumentKind KIND = new DocumentKind(
            "factions", Shape.of("faction table", "The sides, and who fights whom.", FACTIONS, DEFAULT, RELATIONS));

    /** The table of a scenario that names none. */
    public static final FactionTable EMPTY = new FactionTable(List.of(), List.of(), Relation.NEUTRAL, Map.of());

    private final List<String> names;
    private final List<String> colours;
    private final Relation usual;
    private final Map<String, Map<String, Relation>> rows;

    private FactionTable(
            List<String> names, List<String> colours, Relation usual, Map<String, Map<String, Relation>> rows) {
        this.names = names;
        this.colours = colours;
        this.usual = usual;
        this.rows = rows;
    }

    public static FactionTable compile(Definition document, Findings findings) {
        Map<String, Definition> factions = document.get(FACTIONS);
        if (factions.size() > MOST_FACTIONS) {
            findings.error(document.place(FACTIONS), "A table holds at most " + MOST_FACTIONS + " factions.");
        }
        List<String> colours = new ArrayList<>();
        for (Definition faction : factions.values()) {
            String spare = SPARE_COLOURS.get(colours.size() % SPARE_COLOURS.size());
            colours.add(Objects.requireNonNullElse(faction.find(COLOUR), spare));
        }
        FactionTable table = new FactionTable(
                factions.keySet().stream().limit(MOST_FACTIONS).toList(),
                colours,
                document.get(DEFAULT),
                document.get(RELATIONS));
        table.checkNames(document.data().member(RELATIONS.name()), 2, findings);
        return table;
    }

    private void checkNames(@Nullable Data level, int depth, Findings findings) {
        Map<String, Data> members = level == null || depth == 0 ? null : level.members();
        if (members != null) {
            members.forEach((name, member) -> {
                resolve(new Reference("faction", name, member.place()), findings);
                checkNames(member, depth - 1, findings);
            });
        }
    }

    /** The number of a faction; {@link #NONE}, with an error, if the table has no such faction. */
    public int resolve(Reference faction, Findings findings) {
        int index = indexOf(faction.name());
        if (index == NONE) {
            String mend = names.isEmpty()
                    ? " Name a faction table that has it in the scenario's \"factions\"."
                    : Names.suggestion(faction.name(), names);
            findings.error(faction.place(), "There is no faction " + Names.quote(faction.name()) + "." + mend);
        }
        return index;
    }

    public int indexOf(@Nullable String name) {
        return name == null ? NONE : names.indexOf(name);
    }

    public int size() {
        return names.size();
    }

    public String name(int faction) {
        return names.get(faction);
    }

    public @Nullable String nameOrNull(int faction) {
        return faction == NONE ? null : name(faction);
    }

    public String colour(int faction) {
        return colours.get(faction);
    }

    Relation relation(int from, int to) {
        return rows.getOrDefault(name(from), Map.of()).getOrDefault(name(to), from == to ? Relation.FRIENDLY : usual);
    }
}
