package dev.thicket.world;

import dev.thicket.world.melee.Melee;
import dev.thicket.world.movement.Footwork;
import java.util.List;
import java.util.stream.Stream;

/** The systems of the world, in the order in which they take each phase. */
public final class Systems {
    /** Melee comes before footwork, whose orders for the tick it may overrule. */
    public static final List<SystemType> ALL = List.of(Melee.TYPE, Footwork.TYPE);

    /** Every sensor, in the order of the slots that programs give them. */
    public static final List<Sensor> SENSORS = Stream.concat(
                    CoreSensors.ALL.stream(), ALL.stream().flatMap(system -> system.sensors().stream()))
            .toList();

    private Systems() {}
}
