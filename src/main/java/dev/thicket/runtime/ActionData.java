package dev.thicket.runtime;

import java.util.Map;

/**
 * An action of a forest, as a game sees it.
 *
 * @param fields those that the forest runner has no use for, such as frame data, as plain maps, lists, texts, booleans,
 *     longs and doubles
 */
public record ActionData(String name, Map<String, Object> fields) {}
