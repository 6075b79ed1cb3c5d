package dev.thicket.world;

import dev.thicket.engine.agent.Event;

/** A happening with its data, as the body feels it and as those who target the body see it. */
public record Announcement(Happening happening, Event felt, Event seen) {}
