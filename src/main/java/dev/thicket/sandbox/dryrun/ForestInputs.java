package dev.thicket.sandbox.dryrun;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Event;
import dev.thicket.engine.agent.Input;
import dev.thicket.engine.agent.Write;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.forest.ForestOrder;
import dev.thicket.engine.forest.ReactionFields;
import dev.thicket.engine.forest.Report;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The inputs of a forest's dry run, checked and sorted by tick. */
final class ForestInputs {
    private static final Field<Integer> TICK =
            Field.required("tick", Types.integer(0, Integer.MAX_VALUE), "The tick that takes it.");
    private static final Field<Map<String, Data>> SET =
            Field.withDefault("set", Types.mapOf(Types.ANY), Map.of(), "Values to write to the blackboard.");
    private static final Field<String> EVENT = Field.optional("event", Types.EVENT, "An event that arrives.");
    private static final Field<Map<String, Data>> DATA =
            Field.withDefault("data", Types.mapOf(Types.ANY), Map.of(), "The event's data.");
    private static final Field<Reference> SEQUENCE =
            Field.required("sequence", Types.reference("sequence"), "The sequence to offer.");
    private static final Field<Definition> OVERRIDE = Field.optional(
            "override",
            Shape.of("override", "An offer.", SEQUENCE, ReactionFields.PRIORITY),
            "An override, offered whether or not it is available.");
    private static final Field<Report> RESULT =
            Field.optional("result", Types.oneOf(Report.class), "The host's report on the active action.");

    static final Shape SHAPE = Shape.of(
                    "input", "What comes from outside on one tick.", TICK, SET, EVENT, DATA, OVERRIDE, RESULT)
            .with(ReactionFields.EFFECTS);

    private final Map<Integer, List<Input>> byTick = new HashMap<>();

    ForestInputs(List<Definition> written, Agent agent, Findings findings) {
        for (Definition input : written) {
            read(input, agent, byTick.computeIfAbsent(input.get(TICK), tick -> new ArrayList<>()), findings);
        }
    }

    List<Input> at(int tick) {
        return byTick.getOrDefault(tick, List.of());
    }

    private static void read(Definition input, Agent agent, List<Input> into, Findings findings) {
        input.get(SET)
                .forEach((key, value) -> Optional.ofNullable(Write.checked(
                                agent.blackboard(), agent.program().limits(), key, value, findings))
                        .ifPresent(into::add));
        if (input.has(EVENT)) {
            into.add(Event.read(input.get(EVENT), input.get(DATA)));
        } else if (input.has(DATA)) {
            findings.error(input.place(DATA), "There is no event for this data. Add \"event\".");
        }
        if (ReactionFields.EFFECTS.stream().anyMatch(input::has)) {
            into.add(checked(ForestOrder.effects(input), agent, findings));
        }
        Definition override = input.find(OVERRIDE);
        if (override != null) {
            into.add(checked(
                    ForestOrder.offer(override.get(SEQUENCE), override.get(ReactionFields.PRIORITY)), agent, findings));
        }
        if (input.has(RESULT)) {
            into.add(input.get(RESULT));
        }
    }

    private static Input checked(ForestOrder order, Agent agent, Findings findings) {
        order.check(agent, findings);
        return order;
    }
}
