package dev.thicket.world;

import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Keys;
import java.util.List;
import java.util.function.Predicate;

/** The sensors of one program: those that it reads, which are written on every tick, and the rest. */
final class SensorPanel {
    private final SensorBank read;
    private final SensorBank rest;
    private final int[] unusedSlots;

    /** Those in use are the core's, and those of the systems that the scenario has. */
    SensorPanel(Keys keys, List<Sensor> all, List<Sensor> inUse) {
        Predicate<Sensor> isRead = sensor -> keys.isRead(keys.find(sensor.key().name()));
        read = new SensorBank(inUse.stream().filter(isRead).toList(), keys);
        rest = new SensorBank(inUse.stream().filter(isRead.negate()).toList(), keys);
        unusedSlots = all.stream()
                .filter(isRead.or(inUse::contains).negate())
                .mapToInt(sensor -> keys.find(sensor.key().name()))
                .toArray();
    }

    /** Spares a duel's blackboards the keys of turrets and engines. */
    void removeUnused(Blackboard blackboard) {
        for (int slot : unusedSlots) {
            blackboard.remove(slot);
        }
    }

    void write(Body body, Blackboard blackboard, boolean everything) {
        read.write(body, blackboard);
        if (everything) {
            rest.write(body, blackboard);
        }
    }
}
