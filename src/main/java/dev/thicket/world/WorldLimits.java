package dev.thicket.world;

import dev.thicket.engine.compile.Host;
import java.util.List;
import java.util.Objects;

/**
 * How much a scenario may ask of the world. Register one with the host to replace the defaults.
 *
 * @param agents in a scenario
 * @param visits to nodes in one tick, by all agents together
 * @param checks of bodies, walls and paths in one tick
 */
public record WorldLimits(int agents, long visits, Long checks) {
    private static final long USUAL_CHECKS = 50_000_000;

    public static final WorldLimits DEFAULT = new WorldLimits(5_000, 10_000_000);

    /** A batch that 0.1.0 stored has no limit on checks. */
    public WorldLimits {
        checks = Objects.requireNonNullElse(checks, USUAL_CHECKS);
    }

    public WorldLimits(int agents, long visits) {
        this(agents, visits, USUAL_CHECKS);
    }

    static WorldLimits of(Host host) {
        List<WorldLimits> given = host.all(WorldLimits.class);
        return given.isEmpty() ? DEFAULT : given.get(given.size() - 1);
    }
}
