package dev.thicket.world;

import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Keys;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sensors of one program: those that it reads, which are written on every tick, and the rest. */
final class SensorPanel {
    private final Sensor.Writer[] writers;
    private final int[] slots;
    private final int readCount;
    private final int[] unusedSlots;

    /** @param inUse the sensors of the core and of the systems that the scenario has */
    SensorPanel(Keys keys, List<Sensor> all, List<Sensor> inUse) {
        Map<Boolean, List<Sensor>> byRead =
                inUse.stream().collect(Collectors.partitioningBy(sensor -> keys.isRead(slot(keys, sensor))));
        List<Sensor> read = byRead.getOrDefault(true, List.of());
        List<Sensor> ordered = Stream.concat(read.stream(), byRead.getOrDefault(false, List.of()).stream())
                .toList();
        readCount = read.size();
        writers = ordered.stream().map(Sensor::writer).toArray(Sensor.Writer[]::new);
        slots = ordered.stream().mapToInt(sensor -> slot(keys, sensor)).toArray();
        unusedSlots = all.stream()
                .filter(sensor -> !inUse.contains(sensor))
                .mapToInt(sensor -> slot(keys, sensor))
                .filter(slot -> !keys.isRead(slot))
                .toArray();
    }

    private static int slot(Keys keys, Sensor sensor) {
        return keys.find(sensor.key().name());
    }

    /** Spares a duel's blackboards the keys of turrets and engines. */
    void removeUnused(Blackboard blackboard) {
        for (int slot : unusedSlots) {
            blackboard.remove(slot);
        }
    }

    void write(Body body, boolean everything) {
        Blackboard blackboard = body.agent().blackboard();
        int count = everything ? writers.length : readCount;
        for (int i = 0; i < count; i++) {
            writers[i].write(body, blackboard, slots[i]);
        }
    }
}
