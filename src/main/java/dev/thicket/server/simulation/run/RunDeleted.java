package dev.thicket.server.simulation.run;

import java.util.UUID;

/** Published once a run is gone, whether by request, by pruning or with its project. */
public record RunDeleted(UUID id) {}
