package dev.thicket.sandbox.batch;

import java.util.Comparator;

/** One count of a tally. A part of its name that it does not need is empty. */
public record Entry(Measure measure, String agent, String name, String detail, Count count) {
    static final Comparator<Entry> BY_NAME = Comparator.comparing(Entry::measure)
            .thenComparing(Entry::agent)
            .thenComparing(Entry::name)
            .thenComparing(Entry::detail);

    Entry plus(Entry other) {
        return new Entry(measure, agent, name, detail, count.plus(other.count));
    }
}
