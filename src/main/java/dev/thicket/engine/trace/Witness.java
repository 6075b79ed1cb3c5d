package dev.thicket.engine.trace;

import dev.thicket.engine.blackboard.Keys;
import dev.thicket.engine.blackboard.Value;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Notes values as an expression reads them, so that an explanation never has to evaluate anything again. */
public final class Witness {
    private final Keys keys;
    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();
    private final Map<String, String> inWords = new LinkedHashMap<>();
    private String clause = "";
    private String result = "";

    public Witness(Keys keys) {
        this.keys = keys;
    }

    /** Starts on an expression, or narrows down to one of its clauses. */
    public void open(String text) {
        clause = text;
        values.clear();
        inWords.clear();
    }

    public void saw(String name, Value value) {
        Object shown = keys.shown(name, value.plain());
        if (inWords.putIfAbsent(name, shown instanceof Boolean ? shown.toString() : value.brief()) == null) {
            values.put(name, shown);
        }
    }

    /** Keeps only what the given names stood for, as the evidence against a clause that has just failed. */
    public void blame(String failed, Set<String> names) {
        clause = failed;
        values.keySet().retainAll(names);
        inWords.keySet().retainAll(names);
    }

    public void close(String outcome) {
        result = outcome;
    }

    /** The evidence for the expression evaluated last. */
    public Evidence evidence() {
        String readings = inWords.entrySet().stream()
                .filter(reading -> !reading.getKey().equals(clause))
                .map(reading -> reading.getKey() + " is " + reading.getValue())
                .collect(Collectors.joining(", "));
        String text = "`" + clause + "` is " + result + (readings.isEmpty() ? "" : " (" + readings + ")");
        return new Evidence(clause, Collections.unmodifiableMap(new LinkedHashMap<>(values)), text);
    }
}
