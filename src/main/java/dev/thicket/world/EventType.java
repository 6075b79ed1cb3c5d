package dev.thicket.world;

import java.util.List;

/**
 * An event that the world raises for agents, described for editors and the manual.
 *
 * @param data the names that can be read as {@code event.*}
 */
public record EventType(String name, String help, List<String> data) {
    public static EventType of(String name, String help, String... data) {
        return new EventType(name, help, List.of(data));
    }
}
