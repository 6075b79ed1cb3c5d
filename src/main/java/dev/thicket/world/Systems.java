package dev.thicket.world;

import dev.thicket.world.driving.Driving;
import dev.thicket.world.melee.Melee;
import dev.thicket.world.messaging.Messaging;
import dev.thicket.world.movement.Footwork;
import dev.thicket.world.node.Nodes;
import dev.thicket.world.perception.Perception;
import dev.thicket.world.travel.Travel;
import dev.thicket.world.weapon.Weapons;
import java.util.List;
import java.util.stream.Stream;

/** The systems of the world, in the order in which they take each phase. */
public final class Systems {
    /** Travel and melee come before footwork and driving, whose orders for the tick they may overrule. */
    public static final List<SystemType> ALL = List.of(
            Messaging.TYPE,
            Perception.TYPE,
            Travel.TYPE,
            Melee.TYPE,
            Footwork.TYPE,
            Driving.TYPE,
            Weapons.TYPE,
            new Nodes());

    /** Every sensor, in the order of the slots that programs give them. */
    public static final List<Sensor> SENSORS = Stream.concat(
                    CoreSensors.ALL.stream(), ALL.stream().flatMap(system -> system.sensors().stream()))
            .toList();

    private Systems() {}
}
