package dev.thicket.engine.compile;

import dev.thicket.engine.agent.Behaviour;
import dev.thicket.engine.agent.Program;
import dev.thicket.engine.blackboard.Key;
import dev.thicket.engine.blackboard.Keys;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.document.Duration;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.state.Layout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The making of one program: declare its keys, compile its behaviour, then take the program. */
public final class Compilation {
    private final Host host;
    private final Documents documents;
    private final int tickRate;
    private final Findings findings;
    private final Layout layout = new Layout();
    private final Keys keys = new Keys();
    private final Map<DocumentId, Optional<Behaviour>> behaviours = new LinkedHashMap<>();
    private final TreeTotal trees;
    private boolean declaredAll;

    public Compilation(Host host, Documents documents, int tickRate, Findings findings) {
        this.host = host;
        this.documents = documents;
        this.tickRate = tickRate;
        this.findings = findings;
        trees = host.all(TreeTotal.class).stream().findFirst().orElseGet(TreeTotal::new);
        host.sensors().forEach(keys::declare);
        keys.use(EnumFields.of(documents, findings));
    }

    /** Declares the keys of a blackboard document. */
    public void declare(Reference blackboard) {
        keysOf(blackboard).forEach(keys::declare);
    }

    /** Declares a blackboard's keys, except that those already declared keep their defaults. */
    public void declareMissing(Reference blackboard) {
        for (Key key : keysOf(blackboard)) {
            Key known = keys.declaration(key.name());
            if (known == null) {
                keys.declare(key);
            } else if (known.type() != key.type() && !declaredAll) {
                findings.error(
                        blackboard.place(),
                        "The agent's own blackboard gives " + Names.quote(key.name())
                                + " another type than this one does. Make them agree.");
            }
        }
    }

    private List<Key> keysOf(Reference blackboard) {
        Definition document = documents.open(blackboard, findings);
        return document == null ? List.of() : BlackboardFields.keys(document, host, findings);
    }

    /** Declares the keys of every blackboard, reporting nothing, for a behaviour that no agent has been given yet. */
    public void declareAll() {
        declaredAll = true;
        BlackboardFields.everyKey(documents, host).values().forEach(keys::declare);
    }

    /** The same for a compilation that only checks, with {@link BlackboardFields#everyKey} worked out once for many. */
    public void assume(Map<String, Key> everyKey) {
        declaredAll = true;
        keys.offer(everyKey);
    }

    /** The behaviour that a definition names in one of the {@link BehaviourFields}, if any. */
    public @Nullable Behaviour behaviour(Definition owner) {
        Reference named = BehaviourFields.named(owner, findings);
        return named == null ? null : behaviour(named);
    }

    /** Null once an error has been reported. Naming a behaviour twice gives the same one, with the same memory. */
    public @Nullable Behaviour behaviour(Reference reference) {
        DocumentId id = new DocumentId(reference.target(), reference.name());
        Optional<Behaviour> known = behaviours.get(id);
        if (known != null) {
            return known.orElse(null);
        }
        BehaviourKind kind = host.behaviours(id.kind());
        if (kind == null) {
            findings.error(reference.place(), "This host cannot run " + id.kind() + ".");
            return null;
        }
        Behaviour behaviour = kind.compile(reference, this);
        // A missing document is reported afresh at each place that names it.
        if (behaviour != null || documents.ids().contains(id)) {
            behaviours.put(id, Optional.ofNullable(behaviour));
        }
        return behaviour;
    }

    /** Counts the nodes of a tree that is about to be built. False once an error has been reported. */
    public boolean admitsTree(int nodes, Place place) {
        if (!trees.admits(nodes, host.limits(), place, findings)) {
            return false;
        }
        host.all(TreeMeter.class).forEach(meter -> meter.expanded(nodes));
        return true;
    }

    /** Ends compiling. The program is only fit to run if no error was found. */
    public Program program(@Nullable Behaviour root) {
        keys.freeze();
        List<Behaviour> all = Stream.concat(
                        behaviours.values().stream().flatMap(Optional::stream), Stream.ofNullable(root))
                .distinct()
                .toList();
        return new Program(root, all, layout, keys, tickRate, host.limits());
    }

    public Expressions expressions() {
        return new Expressions(keys, host.limits(), findings, false);
    }

    public int ticks(Duration duration) {
        return duration.ticks(tickRate);
    }

    public Host host() {
        return host;
    }

    public Documents documents() {
        return documents;
    }

    public int tickRate() {
        return tickRate;
    }

    public Findings findings() {
        return findings;
    }

    public Layout layout() {
        return layout;
    }

    public Keys keys() {
        return keys;
    }
}
