package dev.thicket.server.simulation.recording;

/**
 * One item of a {@link Track}, kept as the JSON that clients are sent, so that it is serialised once for all of them.
 *
 * @param number its place in the track, from 1; for an event, its {@code seq}
 */
public record Entry(long number, int tick, String json) {}
