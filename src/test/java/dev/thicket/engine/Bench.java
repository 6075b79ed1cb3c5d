package dev.thicket.engine;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Event;
import dev.thicket.engine.agent.Program;
import dev.thicket.engine.agent.Write;
import dev.thicket.engine.blackboard.Key;
import dev.thicket.engine.blackboard.KeyType;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.trace.Decision;
import dev.thicket.engine.trace.TraceEvent;
import dev.thicket.engine.trace.TraceListener;
import dev.thicket.format.DocumentReader;
import dev.thicket.format.Sources;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One agent with no world, made of documents written inline, and all that it reports. */
public final class Bench implements TraceListener {
    public final List<TraceEvent> events = new ArrayList<>();
    public final List<Decision> decisions = new ArrayList<>();
    public final Findings findings = new Findings();
    private final Map<DocumentId, byte[]> files = new TreeMap<>();
    private Host host = Host.EMPTY;
    private Agent agent;

    /** Adds a document, named as in {@code forests/boss}. */
    public Bench with(String id, String text) {
        String[] parts = id.split("/", 2);
        files.put(new DocumentId(parts[0], parts[1]), text.getBytes(StandardCharsets.UTF_8));
        return this;
    }

    /** Declares keys that hold numbers, all 0 at first. */
    public Bench numbers(String... keys) {
        return hosting(
                Stream.of(keys).map(key -> Key.of(key, KeyType.NUMBER, "")).toArray());
    }

    public Bench hosting(Object... extensions) {
        host = host.withAll(List.of(extensions));
        return this;
    }

    public Program compile(String id) {
        String[] parts = id.split("/", 2);
        Host complete = Engine.complete(host);
        Compilation compilation =
                new Compilation(complete, new DocumentReader(complete).read(new Sources(files)), 60, findings);
        return compilation.program(
                compilation.behaviour(new Reference(parts[0], parts[1], Place.top(DocumentId.REQUEST))));
    }

    public Bench start(String id) {
        Program program = compile(id);
        findings.refuseErrors();
        agent = program.newAgent("boss", 7);
        agent.setListener(this);
        return this;
    }

    public Agent agent() {
        return agent;
    }

    public Bench set(String key, Object value) {
        agent.post(new Write(key, value));
        return this;
    }

    public Bench raise(String event, Object... data) {
        agent.raise(Event.of(event, data));
        return this;
    }

    public Bench run(int ticks) {
        for (int left = ticks; left > 0; left--) {
            agent.tick(agent.now() + 1);
        }
        return this;
    }

    /** The events of one type, each as its tick and the value of one field. */
    public List<String> told(String type, String field) {
        return events.stream()
                .filter(event -> event.type().equals(type))
                .map(event -> event.tick() + " " + event.fields().get(field))
                .toList();
    }

    public List<Decision> decided(String kind) {
        return decisions.stream()
                .filter(decision -> decision.kind().equals(kind))
                .toList();
    }

    public Object value(String key) {
        return agent.blackboard().values().get(key);
    }

    @Override
    public void event(TraceEvent event) {
        events.add(event);
    }

    @Override
    public boolean explains(Agent asked) {
        return true;
    }

    @Override
    public void decision(Agent decider, Decision decision) {
        decisions.add(decision);
    }
}
