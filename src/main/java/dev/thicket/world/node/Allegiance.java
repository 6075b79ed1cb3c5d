package dev.thicket.world.node;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.compile.ActionField;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.faction.FactionTable;
import dev.thicket.engine.faction.Relation;
import dev.thicket.world.Body;
import dev.thicket.world.World;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An agent's own changes of faction and relation, and the part of a forest's action that makes them. They wait for the
 * next tick, so that agents who decide later in this one do not see a different world.
 */
record Allegiance(@Nullable String joins, Map<String, Relation> relations) implements Action {
    private static final Field<String> JOIN_FACTION = Field.optional(
                    "joinFaction", Types.mention(NameKind.FACTION), "A faction that the agent joins as it starts.")
            .in("Factions");
    private static final Field<Map<String, Relation>> SET_RELATIONS = Field.withDefault(
                    "setRelations",
                    Types.mapOf(Types.mention(NameKind.FACTION), Types.oneOf(Relation.class)),
                    Map.of(),
                    "How the agent's faction and each of these regard each other once it starts.")
            .in("Factions");

    static final ActionField FIELD = new ActionField() {
        @Override
        public List<Field<?>> fields() {
            return List.of(JOIN_FACTION, SET_RELATIONS);
        }

        @Override
        public Action compile(String name, Definition action, Compilation compilation) {
            return new Allegiance(action.find(JOIN_FACTION), action.get(SET_RELATIONS));
        }
    };

    /** Says whether it can; if not, the agent is given the reason. */
    static boolean join(Body body, String faction) {
        if (!exists(body, faction)) {
            return false;
        }
        String name = body.name();
        body.countEvent(faction.length());
        body.world().apply(world -> {
            Body joiner = world.body(name);
            if (joiner != null) {
                world.sides().changeFaction(joiner, world.relations().table().indexOf(faction));
            }
        });
        return true;
    }

    /** Says whether it can; if not, the agent is given the reason. */
    static boolean regard(Body body, String faction, Relation relation, boolean mutual) {
        String own = body.factionName();
        if (own == null) {
            body.agent().because("it has no faction");
            return false;
        }
        if (!exists(body, faction)) {
            return false;
        }
        body.countEvent(own.length() + faction.length());
        body.world().apply(world -> change(world, own, faction, relation));
        if (mutual) {
            body.world().apply(world -> change(world, faction, own, relation));
        }
        return true;
    }

    /** By name, since a fork may have edited the table in the meantime. */
    private static void change(World world, String from, String to, Relation relation) {
        FactionTable table = world.relations().table();
        if (table.indexOf(from) != FactionTable.NONE && table.indexOf(to) != FactionTable.NONE) {
            world.sides().changeRelation(table.indexOf(from), table.indexOf(to), relation);
        }
    }

    private static boolean exists(Body body, String faction) {
        if (body.world().relations().table().indexOf(faction) == FactionTable.NONE) {
            body.agent().because("the scenario has no faction " + Names.quote(faction));
            return false;
        }
        return true;
    }

    @Override
    public boolean attempt(Agent agent) {
        Body body = Body.of(agent);
        return (joins == null || exists(body, joins))
                && relations.keySet().stream().allMatch(faction -> exists(body, faction));
    }

    @Override
    public void start(Agent agent) {
        Body body = Body.of(agent);
        relations.forEach((faction, relation) -> regard(body, faction, relation, true));
        if (joins != null) {
            join(body, joins);
        }
    }
}
