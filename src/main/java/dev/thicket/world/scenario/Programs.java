package dev.thicket.world.scenario;

import dev.thicket.engine.agent.Behaviour;
import dev.thicket.engine.agent.Program;
import dev.thicket.engine.compile.BehaviourFields;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.compile.TreeTotal;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.expr.Expression;
import dev.thicket.world.body.BodyNeeds;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compiles a program once for all of a scenario's agents that name the same behaviour and blackboard. */
final class Programs {
    /** Of JSON documents that are compiled again, for another behaviour or blackboard. Trees have their own total. */
    private static final int MOST_REPEATED_CHARACTERS = 8 << 20;

    private static final int MOST_PROGRAMS = 1_000;

    private record Recipe(
            @Nullable DocumentId behaviour, @Nullable String blackboard) {}

    private final Host host;
    private final Documents documents;
    private final int tickRate;
    private final Findings findings;
    private final Map<Recipe, Compilation> compilations = new HashMap<>();
    private final Map<Recipe, Program> programs = new HashMap<>();
    private final Map<Recipe, BodyNeeds> needs = new HashMap<>();
    private final Set<DocumentId> compiled = new HashSet<>();
    private long repeated;
    private int made;

    Programs(Host host, Documents documents, int tickRate, Findings findings) {
        this.host = host.with(new TreeTotal());
        this.documents = documents;
        this.tickRate = tickRate;
        this.findings = findings;
    }

    /** Ask before any {@link #program}, so that the sensors which the condition reads are written. */
    @Nullable
    Expression condition(Definition agent, Source source) {
        return areTooLarge() ? null : compilation(agent).expressions().watch(source);
    }

    /** If so, an error has been reported, and no more should be asked for. */
    boolean areTooLarge() {
        return repeated > MOST_REPEATED_CHARACTERS || made > MOST_PROGRAMS;
    }

    Program program(Definition agent) {
        Compilation compilation = compilation(agent);
        Behaviour root = compilation.behaviour(agent);
        return programs.computeIfAbsent(recipe(agent), recipe -> compilation.program(root));
    }

    BodyNeeds needs(Definition agent) {
        return needs.computeIfAbsent(recipe(agent), recipe -> new BodyNeeds());
    }

    private Compilation compilation(Definition agent) {
        return compilations.computeIfAbsent(recipe(agent), recipe -> {
            Set<DocumentId> used = new HashSet<>();
            Compilation compilation =
                    new Compilation(host.with(needs(agent)), documents.watched(used::add), tickRate, findings);
            Reference blackboard = agent.find(AgentFields.BLACKBOARD);
            if (blackboard != null) {
                compilation.declare(blackboard);
            }
            compilation.behaviour(agent);
            count(List.copyOf(used), agent);
            return compilation;
        });
    }

    private void count(List<DocumentId> used, Definition agent) {
        for (DocumentId id : used) {
            Definition again = compiled.add(id) ? null : documents.find(id, Definition.class);
            repeated += again == null ? 0 : again.data().span().end();
        }
        if (++made > MOST_PROGRAMS) {
            findings.error(
                    agent.place(),
                    "With this one, the agents have more than the limit of " + MOST_PROGRAMS
                            + " different pairs of behaviour and blackboard. Share a blackboard, and vary it with \"set\".");
        } else if (areTooLarge()) {
            findings.error(
                    agent.place(),
                    "With this one, more than the limit of 8 MiB of documents is compiled over again. Agents share"
                            + " that work only if they have the same behaviour and blackboard.");
        }
    }

    private Recipe recipe(Definition agent) {
        Reference behaviour = BehaviourFields.named(agent, findings);
        Reference blackboard = agent.find(AgentFields.BLACKBOARD);
        return new Recipe(
                behaviour == null ? null : new DocumentId(behaviour.target(), behaviour.name()),
                blackboard == null ? null : blackboard.name());
    }
}
