package dev.thicket.world;

import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Keys;
import java.util.List;
import java.util.function.Predicate;

/** The sensors of one program: those that it reads, which are written on every tick, and the rest. */
final class SensorPanel {
    private final SensorBank contested;
    private final SensorBank own;
    private final SensorBank rest;
    private final int[] unusedSlots;

    /** Those in use are the core's, and those of the systems that the scenario has. */
    SensorPanel(Keys keys, List<Sensor> all, List<Sensor> inUse) {
        Predicate<Sensor> isRead = sensor -> keys.isRead(keys.find(sensor.key().name()));
        contested = new SensorBank(
                inUse.stream().filter(isRead.and(Sensor::contested)).toList(), keys);
        own = new SensorBank(
                inUse.stream().filter(isRead.and(sensor -> !sensor.contested())).toList(), keys);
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

    boolean hasContested() {
        return !contested.isEmpty();
    }

    /** As the agent is about to decide. */
    void writeOwn(Body body, Blackboard blackboard) {
        own.write(body, blackboard);
    }

    /** Before any agent decides. */
    void writeAhead(Body body, Blackboard blackboard, boolean everything) {
        contested.write(body, blackboard);
        if (everything) {
            rest.write(body, blackboard);
        }
    }
}
