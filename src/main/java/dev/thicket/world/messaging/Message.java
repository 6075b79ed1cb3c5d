package dev.thicket.world.messaging;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A message on its way. It knows agents by name, so snapshots can share it.
 *
 * @param from null when the scenario or the API speaks for nobody
 * @param to null for the sender's allies within {@code radius}
 * @param data plain values, which the receiver reads as {@code event.*}
 */
public record Message(
        String name, @Nullable String from, @Nullable String to, double radius, Map<String, @Nullable Object> data) {
    /** How far a message to allies carries unless it says otherwise, in metres. */
    public static final double USUAL_RADIUS = 100;

    static final double WIDEST_RADIUS = 100_000;

    public Message {
        radius = radius > 0 ? Math.min(radius, WIDEST_RADIUS) : 0;
    }
}
