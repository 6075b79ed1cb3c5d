package dev.thicket.format.save;

import dev.thicket.engine.agent.Event;
import dev.thicket.engine.agent.Write;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.forest.ForestOrder;
import dev.thicket.engine.forest.OrderedBranch;
import dev.thicket.engine.forest.ReactionFields;
import dev.thicket.engine.forest.Report;
import dev.thicket.engine.forest.StepFields;
import dev.thicket.engine.state.ProgramBound;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The immutable things that memory refers to: texts and lists as themselves, and each input as an object. */
final class SavedRefs {
    private static final Field<String> EVENT = Field.optional("event", Types.TEXT, "An event's name.");
    private static final Field<Map<String, Data>> DATA =
            Field.withDefault("data", Types.mapOf(Types.ANY), Map.of(), "Its data.");
    private static final Field<String> KEY = Field.optional("key", Types.TEXT, "A key to write.");
    private static final Field<Data> VALUE = Field.optional("value", Types.ANY, "Its value.");
    private static final Field<Report> REPORT =
            Field.optional("report", Types.oneOf(Report.class), "The host's report.");
    private static final Field<List<Object>> QUEUED =
            Field.optional("queued", StepFields.STEPS_TYPE, "A branch that an order has queued.");
    private static final Shape INPUT = Shape.of(
                    "input",
                    "An input.",
                    EVENT,
                    DATA,
                    KEY,
                    VALUE,
                    REPORT,
                    QUEUED,
                    ReactionFields.SEQUENCE,
                    ReactionFields.PRIORITY)
            .with(ReactionFields.EFFECTS);

    private SavedRefs() {}

    static @Nullable Object write(@Nullable Object ref) {
        if (ref instanceof Event event) {
            return pair(EVENT, event.name(), DATA, event.data());
        }
        if (ref instanceof Write write) {
            return pair(KEY, write.key(), VALUE, write.plain());
        }
        if (ref instanceof Report report) {
            return Map.of(REPORT.name(), Names.of(report));
        }
        if (ref instanceof ForestOrder order) {
            return order.fields();
        }
        if (ref instanceof OrderedBranch branch) {
            return Map.of(
                    QUEUED.name(),
                    Collections.singletonList(branch.written().data().plain()));
        }
        return ref instanceof ProgramBound bound ? write(bound.portable()) : ref;
    }

    static @Nullable Object read(Data saved, Findings findings) {
        Definition input = saved.members() == null ? null : INPUT.read(saved, findings);
        if (input == null) {
            return saved.plain();
        }
        if (input.has(EVENT)) {
            return Event.read(input.get(EVENT), input.get(DATA));
        }
        if (input.has(KEY)) {
            return new Write(input.get(KEY), input.has(VALUE) ? input.get(VALUE).plain() : null);
        }
        if (input.has(QUEUED)) {
            return input.get(QUEUED).stream()
                    .filter(Definition.class::isInstance)
                    .map(branch -> new OrderedBranch((Definition) branch))
                    .findFirst()
                    .orElse(null);
        }
        if (input.has(REPORT)) {
            return input.get(REPORT);
        }
        return input.has(ReactionFields.SEQUENCE)
                ? ForestOrder.offer(input.get(ReactionFields.SEQUENCE), input.get(ReactionFields.PRIORITY))
                : ForestOrder.effects(input);
    }

    private static Map<String, @Nullable Object> pair(
            Field<?> first, Object one, Field<?> second, @Nullable Object other) {
        Map<String, @Nullable Object> pair = new LinkedHashMap<>();
        pair.put(first.name(), one);
        pair.put(second.name(), other);
        return pair;
    }
}
