package dev.thicket.server.batch.store;

import dev.thicket.engine.agent.Limits;
import dev.thicket.engine.compile.Host;
import dev.thicket.sandbox.RunLimits;
import dev.thicket.world.WorldHost;
import dev.thicket.world.WorldLimits;

/** The server's limits as a batch starts. They decide which seeds fail, so every worker must play by the same ones. */
public record PlayLimits(Limits agent, WorldLimits world, RunLimits run) {

    public static PlayLimits of(Host host, RunLimits run) {
        WorldLimits world = host.all(WorldLimits.class).stream().reduce(WorldLimits.DEFAULT, (earlier, later) -> later);
        return new PlayLimits(host.limits(), world, run);
    }

    public Host host() {
        return WorldHost.HOST.withLimits(agent).with(world);
    }
}
