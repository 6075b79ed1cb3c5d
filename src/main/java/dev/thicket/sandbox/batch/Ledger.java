package dev.thicket.sandbox.batch;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The counters of one agent or group, or of the run as a whole. Looking one up allocates nothing. */
final class Ledger {
    private final String agent;
    private final Map<Measure, Map<String, Map<String, Counter>>> counters = new EnumMap<>(Measure.class);
    private final Map<String, Followers> followers = new HashMap<>();

    Ledger(String agent) {
        this.agent = agent;
    }

    Counter counter(Measure measure, String name, String detail) {
        return counters.computeIfAbsent(measure, unused -> new HashMap<>())
                .computeIfAbsent(name, unused -> new HashMap<>())
                .computeIfAbsent(detail, unused -> new Counter());
    }

    Followers followers(String action, int most) {
        Followers known = followers.get(action);
        if (known == null) {
            known = new Followers(this, action, most);
            followers.put(action, known);
        }
        return known;
    }

    /** Forgets a counter that it has. */
    void drop(Measure measure, String name, String detail) {
        Objects.requireNonNull(Objects.requireNonNull(counters.get(measure)).get(name))
                .remove(detail);
    }

    void addTo(List<Entry> entries) {
        counters.forEach((measure, byName) -> byName.forEach((name, byDetail) -> byDetail.forEach(
                (detail, counter) -> entries.add(new Entry(measure, agent, name, detail, counter.count())))));
    }
}
