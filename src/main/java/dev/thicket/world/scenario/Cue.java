package dev.thicket.world.scenario;

import dev.thicket.world.command.Command;

/** A command of the timeline, and the tick at whose start it is given. */
public record Cue(int tick, Command command) {}
