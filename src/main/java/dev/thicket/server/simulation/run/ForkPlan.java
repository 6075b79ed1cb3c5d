package dev.thicket.server.simulation.run;

import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * Where a fork leaves its parent, and what it does differently.
 *
 * @param tick the last that they share
 * @param commands for the world, at the next tick
 * @param keepLaterCommands whether to repeat the commands that the parent was given for later ticks
 */
public record ForkPlan(int tick, List<JsonNode> commands, boolean latestRevisions, boolean keepLaterCommands) {}
