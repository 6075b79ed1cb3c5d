package dev.thicket.server.simulation.run;

import dev.thicket.engine.agent.Limits;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.compile.TreeMeter;
import dev.thicket.server.load.Ticket;
import dev.thicket.world.WorldHost;
import dev.thicket.world.WorldLimits;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.util.unit.DataSize;

/** Replacements for the engine's {@link Limits} and the {@link WorldLimits}. */
@ConfigurationProperties("thicket.engine")
record EngineSettings(
        @Nullable Integer nesting,
        @Nullable Integer treeNodes,
        @Nullable DataSize text,
        @Nullable Integer passes,
        @Nullable Integer visits,
        @Nullable Integer agents,
        @Nullable Long worldVisits,
        @Nullable Long worldChecks) {

    Host host() {
        Limits usual = Limits.DEFAULT;
        return WorldHost.HOST
                .withLimits(new Limits(
                        Objects.requireNonNullElse(nesting, usual.nesting()),
                        Objects.requireNonNullElse(treeNodes, usual.treeNodes()),
                        text == null ? usual.textBytes() : Math.toIntExact(text.toBytes()),
                        Objects.requireNonNullElse(passes, usual.passes()),
                        Objects.requireNonNullElse(visits, usual.visits())))
                .with(new WorldLimits(
                        Objects.requireNonNullElse(agents, WorldLimits.DEFAULT.agents()),
                        Objects.requireNonNullElse(worldVisits, WorldLimits.DEFAULT.visits()),
                        Objects.requireNonNullElse(worldChecks, WorldLimits.DEFAULT.checks())));
    }

    @Configuration(proxyBeanMethods = false)
    static class ConfiguredHost {
        @Bean
        Host host(EngineSettings settings) {
            return settings.host().with((TreeMeter) nodes -> Ticket.keep((long) TreeMeter.BYTES_OF_A_NODE * nodes));
        }
    }
}
