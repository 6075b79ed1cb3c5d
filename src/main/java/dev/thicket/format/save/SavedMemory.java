package dev.thicket.format.save;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Type;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.state.Backlog;
import dev.thicket.engine.state.Layout;
import dev.thicket.engine.state.Memory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An agent's memory, region by region, and its mailbox. A region that the program no longer has is passed over. */
final class SavedMemory {
    private static final Field<Long> NUMBER = Field.required("number", SavedAgent.WORD, "The entry's number.");
    private static final Field<Data> REF = Field.optional("ref", Types.ANY, "What goes with it.");
    private static final Type<List<Definition>> BACKLOG =
            Types.listOf(Shape.of("entry", "An entry of a backlog.", NUMBER, REF));

    private static final Field<Map<String, List<Long>>> WORDS = regions("words", Types.listOf(SavedAgent.WORD));
    private static final Field<Map<String, List<Long>>> MARKS = regions("marks", Types.listOf(SavedAgent.WORD));
    private static final Field<Map<String, List<Data>>> REFS = regions("refs", Types.listOf(Types.ANY));
    private static final Field<Map<String, List<Definition>>> BACKLOGS = regions("backlogs", BACKLOG);
    private static final Field<List<Definition>> POSTED =
            Field.required("posted", BACKLOG, "Inputs for the next tick.");
    private static final Field<List<Definition>> ARRIVALS =
            Field.required("arrivals", BACKLOG, "When each event last came.");

    static final List<Field<?>> FIELDS = List.of(WORDS, MARKS, REFS, BACKLOGS, POSTED, ARRIVALS);

    private SavedMemory() {}

    private static <T> Field<Map<String, T>> regions(String name, Type<T> region) {
        return Field.required(name, Types.mapOf(region), "Regions of memory, by name.");
    }

    static void write(Agent agent, Map<String, Object> save) {
        Layout layout = agent.program().layout();
        Memory memory = agent.memory();
        save.put(WORDS.name(), written(layout.wordRegions(), offset -> memory.words()[offset]));
        save.put(MARKS.name(), written(layout.markRegions(), offset -> memory.marks()[offset]));
        save.put(REFS.name(), written(layout.refRegions(), offset -> SavedRefs.write(memory.ref(offset))));
        Map<String, Object> backlogs = new LinkedHashMap<>();
        layout.backlogRegions().forEach((name, region) -> backlogs.put(name, written(memory.backlog(region.offset()))));
        save.put(BACKLOGS.name(), backlogs);
        save.put(POSTED.name(), written(agent.mailbox().posted()));
        save.put(ARRIVALS.name(), written(agent.mailbox().lastArrivals()));
    }

    private static Map<String, Object> written(Map<String, Layout.Region> regions, IntFunction<@Nullable Object> at) {
        Map<String, Object> written = new LinkedHashMap<>();
        regions.forEach((name, region) -> written.put(
                name,
                IntStream.range(region.offset(), region.offset() + region.size())
                        .mapToObj(at)
                        .toList()));
        return written;
    }

    private static List<Object> written(Backlog backlog) {
        List<Object> entries = new ArrayList<>();
        for (int index = 0; index < backlog.size(); index++) {
            Map<String, @Nullable Object> entry = new LinkedHashMap<>();
            entry.put(NUMBER.name(), backlog.number(index));
            entry.put(REF.name(), SavedRefs.write(backlog.ref(index)));
            entries.add(entry);
        }
        return entries;
    }

    static void read(Definition save, Agent agent, Findings findings) {
        Layout layout = agent.program().layout();
        Memory memory = agent.memory();
        fill(layout.wordRegions(), save.get(WORDS), (offset, word) -> memory.words()[offset] = word);
        fill(layout.markRegions(), save.get(MARKS), (offset, mark) -> memory.marks()[offset] = mark.byteValue());
        fill(
                layout.refRegions(),
                save.get(REFS),
                (offset, ref) -> memory.setRef(offset, SavedRefs.read(ref, findings)));
        layout.backlogRegions()
                .forEach((name, region) -> fill(
                        memory.backlog(region.offset()), save.get(BACKLOGS).getOrDefault(name, List.of()), findings));
        fill(agent.mailbox().posted(), save.get(POSTED), findings);
        fill(agent.mailbox().lastArrivals(), save.get(ARRIVALS), findings);
    }

    private static <T> void fill(
            Map<String, Layout.Region> regions, Map<String, List<T>> saved, BiConsumer<Integer, T> put) {
        regions.forEach((name, region) -> {
            List<T> values = saved.getOrDefault(name, List.of());
            for (int index = 0; values.size() == region.size() && index < values.size(); index++) {
                put.accept(region.offset() + index, values.get(index));
            }
        });
    }

    private static void fill(Backlog backlog, List<Definition> entries, Findings findings) {
        for (Definition entry : entries) {
            Data ref = entry.find(REF);
            backlog.addLast(entry.get(NUMBER), ref == null ? null : SavedRefs.read(ref, findings));
        }
    }
}
