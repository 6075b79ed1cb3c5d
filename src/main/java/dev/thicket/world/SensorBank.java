package dev.thicket.world;

import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Keys;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Some sensors with their slots in one program. Numbers and flags are kept apart, to spare a call for each. */
final class SensorBank {
    private final Sensor.Gauge[] gauges;
    private final Sensor.Flag[] flags;
    private final Sensor.Writer[] others;
    /** Those of the gauges, then the flags, then the others. */
    private final int[] slots;

    SensorBank(List<Sensor> sensors, Keys keys) {
        List<Sensor> ordered = sensors.stream()
                .sorted(Comparator.comparingInt(SensorBank::rank))
                .toList();
        gauges = readings(ordered, Sensor.Gauge.class).toArray(Sensor.Gauge[]::new);
        flags = readings(ordered, Sensor.Flag.class).toArray(Sensor.Flag[]::new);
        others = readings(ordered, Sensor.Writer.class).toArray(Sensor.Writer[]::new);
        slots = ordered.stream()
                .mapToInt(sensor -> keys.find(sensor.key().name()))
                .toArray();
    }

    private static int rank(Sensor sensor) {
        return sensor.reading() instanceof Sensor.Gauge ? 0 : sensor.reading() instanceof Sensor.Flag ? 1 : 2;
    }

    private static <T> Stream<T> readings(List<Sensor> sensors, Class<T> kind) {
        return sensors.stream().map(Sensor::reading).filter(kind::isInstance).map(kind::cast);
    }

    boolean isEmpty() {
        return slots.length == 0;
    }

    void write(Body body, Blackboard blackboard) {
        int next = 0;
        for (Sensor.Gauge gauge : gauges) {
            blackboard.setReal(slots[next++], gauge.read(body));
        }
        for (Sensor.Flag flag : flags) {
            blackboard.setFlag(slots[next++], flag.read(body));
        }
        for (Sensor.Writer writer : others) {
            writer.write(body, blackboard, slots[next++]);
        }
    }
}
