package dev.thicket.runtime;

import dev.thicket.engine.agent.Event;
import dev.thicket.engine.agent.Locator;
import dev.thicket.engine.agent.Program;
import dev.thicket.engine.blackboard.Blackboard;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A compiled brain, forest or tree. It never changes, so any number of minds share it, on any threads. */
public final class Design<T> {
    private static final int MOST_CACHED_EVENTS = 1_024;

    final Program program;
    final @Nullable Locator locator;

    private final List<Sensor.Reader<T>> readers = new ArrayList<>();
    private final int[] slots;
    private final List<String> warnings;
    private final Map<String, Event> plainEvents = new ConcurrentHashMap<>();

    Design(Program program, List<Sensor<T>> sensors, @Nullable Locator locator, List<String> warnings) {
        this.program = program;
        this.locator = locator;
        this.warnings = warnings;
        this.slots = IntStream.range(0, sensors.size())
                .filter(program.keys()::isRead)
                .toArray();
        IntStream.of(slots).forEach(slot -> readers.add(sensors.get(slot).reader()));
    }

    /** A mind for a body. Its draws are those of {@code new SplittableRandom(seed)}, so give each mind its own seed. */
    public Mind<T> spawn(T body, long seed) {
        return new Mind<>(this, body, seed);
    }

    /** What compiling found that does not stop it running, each with its place. */
    public List<String> warnings() {
        return warnings;
    }

    void sense(T body, Blackboard blackboard) {
        for (int index = 0; index < slots.length; index++) {
            readers.get(index).read(body, blackboard, slots[index]);
        }
    }

    /** An event with no data, kept so that raising it again makes no garbage. */
    Event event(String name) {
        return plainEvents.size() < MOST_CACHED_EVENTS ? plainEvents.computeIfAbsent(name, Event::of) : Event.of(name);
    }
}
