package dev.thicket.engine.forest;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Scales;

/** How one candidate is chosen among several. */
public enum Selection {
    WEIGHTED,
    HIGHEST;

    int choose(Scales scales, Agent agent) {
        return this == WEIGHTED ? scales.weighted(agent) : scales.highest();
    }
}
