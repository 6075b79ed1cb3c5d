package dev.thicket.server.simulation.stream;

import dev.thicket.server.simulation.run.Picture;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A frame ready to send, serialised once for all the viewers that follow the same agents. */
final class Shot {
    private final Picture picture;
    private final int tick;
    private final long lastSeq;
    private final Set<String> detailed;
    private final Map<Set<String>, String> json = new ConcurrentHashMap<>();

    /** @param lastSeq the last event that leads up to the frame */
    Shot(Picture picture, int tick, long lastSeq, Set<String> detailed) {
        this.picture = picture;
        this.tick = tick;
        this.lastSeq = lastSeq;
        this.detailed = detailed;
    }

    int tick() {
        return tick;
    }

    long lastSeq() {
        return lastSeq;
    }

    boolean details(Set<String> agents) {
        return detailed.containsAll(agents);
    }

    String json(Set<String> agents) {
        return json.computeIfAbsent(agents, wanted -> picture.json(wanted::contains));
    }
}
