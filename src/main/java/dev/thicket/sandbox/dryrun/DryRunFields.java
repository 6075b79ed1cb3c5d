package dev.thicket.sandbox.dryrun;

import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Types;
import java.util.Map;

/** The fields that the dry runs of forests and trees share. */
final class DryRunFields {
    static final Field<Map<String, Data>> BLACKBOARD =
            Field.withDefault("blackboard", Types.mapOf(Types.ANY), Map.of(), "The keys, with their first values.");
    static final Field<Long> SEED = Field.withDefault("seed", Types.SEED, 0, "The seed of the agent's draws.");
    static final Field<Integer> TICK_RATE =
            Field.withDefault("tickRate", Types.integer(1, 10_000), 60, "Ticks a second.");
    static final Field<Integer> TICKS =
            Field.required("ticks", Types.integer(0, Integer.MAX_VALUE), "How many ticks to run.");

    private DryRunFields() {}
}
