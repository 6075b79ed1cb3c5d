package dev.thicket.runtime;

import dev.thicket.engine.agent.Locator;
import dev.thicket.engine.agent.Program;
import dev.thicket.engine.brain.BrainFields;
import dev.thicket.engine.compile.BlackboardFields;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.document.Finding;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.forest.ForestFields;
import dev.thicket.format.Sources;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A loaded project. Each call compiles one behaviour, so keep the design that it gives. */
public final class GameProject<T> {
    private final Host host;
    private final Documents documents;
    private final int tickRate;
    private final List<Sensor<T>> sensors;
    private final @Nullable Locator locator;

    GameProject(Host host, Documents documents, int tickRate, List<Sensor<T>> sensors, @Nullable Locator locator) {
        this.host = host;
        this.documents = documents;
        this.tickRate = tickRate;
        this.sensors = sensors;
        this.locator = locator;
    }

    /** Compiles a brain over the keys of the named blackboards. Throws {@link ThicketException}, listing any errors. */
    public Design<T> brain(String name, String... blackboards) {
        return compile(BrainFields.FOLDER, name, blackboards);
    }

    public Design<T> forest(String name, String... blackboards) {
        return compile(ForestFields.FOLDER, name, blackboards);
    }

    /** A Groot file's main tree, as in {@code scout/patrol.xml}, or another of its trees, as in {@code file.xml#Id}. */
    public Design<T> tree(String name, String... blackboards) {
        return compile(Sources.TREES, name, blackboards);
    }

    private Design<T> compile(String kind, String name, String[] blackboards) {
        Findings findings = new Findings();
        Place asked = Place.top(new DocumentId(kind, name));
        Compilation compilation = new Compilation(host, documents, tickRate, findings);
        for (String blackboard : blackboards) {
            compilation.declare(new Reference(BlackboardFields.KIND.folder(), blackboard, asked));
        }
        host.all(GameKey.class).forEach(declared -> compilation.keys().declare(declared.key()));
        Program program = compilation.program(compilation.behaviour(new Reference(kind, name, asked)));
        ThicketException.refuseErrors(findings);
        return new Design<>(
                program,
                sensors,
                locator,
                findings.list().stream().map(Finding::toString).toList());
    }
}
