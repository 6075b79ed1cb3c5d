package dev.thicket.world;

import dev.thicket.engine.compile.Host;
import java.util.List;

/**
 * How much a scenario may ask of the world. Register one with the host to replace the defaults.
 *
 * @param agents in a scenario
 * @param visits to nodes in one tick, by all agents together
 */
public record WorldLimits(int agents, long visits) {
    public static final WorldLimits DEFAULT = new WorldLimits(5_000, 10_000_000);

    static WorldLimits of(Host host) {
        List<WorldLimits> given = host.all(WorldLimits.class);
        return given.isEmpty() ? DEFAULT : given.get(given.size() - 1);
    }
}
