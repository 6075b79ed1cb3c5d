package dev.thicket.format.save;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Program;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Type;
import dev.thicket.engine.document.Types;
import dev.thicket.format.json.JsonReader;
import dev.thicket.format.json.JsonWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Saves an agent by the names of its keys and regions, so that a save outlives an edit of the documents. */
public final class SavedAgent {
    static final Type<Long> WORD = Types.whole(Long.MIN_VALUE, Long.MAX_VALUE);

    private static final DocumentId SAVE = new DocumentId("the saved mind", "");
    private static final int FORMAT_VERSION = 1;

    private static final Field<Integer> VERSION =
            Field.required("formatVersion", Types.integer(1, FORMAT_VERSION), "The save's format.");
    private static final Field<Long> TICK = Field.required("tick", Types.whole(-1, 1L << 38), "The last tick.");
    private static final Field<Long> RANDOM = Field.required("random", WORD, "The state of its stream of draws.");
    private static final Shape SHAPE = Shape.of(
                    "save", "An agent's state.", VERSION, TICK, RANDOM, SavedBlackboard.ENTRIES)
            .with(SavedMemory.FIELDS);

    private SavedAgent() {}

    public static String write(Agent agent) {
        Map<String, Object> save = new LinkedHashMap<>();
        save.put(VERSION.name(), FORMAT_VERSION);
        save.put(TICK.name(), agent.now());
        save.put(RANDOM.name(), agent.stream());
        save.put(SavedBlackboard.ENTRIES.name(), SavedBlackboard.write(agent.blackboard()));
        SavedMemory.write(agent, save);
        return JsonWriter.write(save);
    }

    /** A new agent in the saved state. Throws {@link UnreadableDocument} or {@link InvalidDocuments}. */
    public static Agent read(String text, Program program) {
        Findings findings = new Findings();
        Definition save = SHAPE.read(JsonReader.read(SAVE, text), findings);
        findings.refuseErrors();
        Agent agent = program.newAgent("saved", Objects.requireNonNull(save).get(RANDOM));
        agent.begin(save.get(TICK));
        SavedBlackboard.read(save.get(SavedBlackboard.ENTRIES), agent.blackboard());
        SavedMemory.read(save, agent, findings);
        findings.refuseErrors();
        return agent;
    }
}
