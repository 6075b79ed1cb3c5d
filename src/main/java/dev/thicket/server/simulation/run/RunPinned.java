package dev.thicket.server.simulation.run;

import java.util.UUID;

/** Published once a run has been pinned or unpinned. */
public record RunPinned(UUID id) {}
