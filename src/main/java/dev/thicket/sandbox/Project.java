package dev.thicket.sandbox;

import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.document.Finding;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.InvalidDocuments;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Place;
import dev.thicket.format.DocumentReader;
import dev.thicket.format.Sources;
import dev.thicket.world.WorldHost;
import dev.thicket.world.WorldProgram;
import dev.thicket.world.scenario.Scenario;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/** A project's documents, parsed. It is immutable, and compiles afresh on each call. */
public final class Project {
    private final Host host;
    private final Documents documents;

    private Project(Host host, Documents documents) {
        this.host = host;
        this.documents = documents;
    }

    public static Project open(Sources sources) {
        return open(sources, WorldHost.HOST);
    }

    /** Opens it for {@link WorldHost#HOST} with other limits. */
    public static Project open(Sources sources, Host host) {
        return new Project(host, new DocumentReader(host).read(sources));
    }

    /** The same parsed documents, to be compiled for another host. */
    public Project on(Host other) {
        return new Project(other, documents);
    }

    public Documents documents() {
        return documents;
    }

    public List<String> scenarios() {
        return documents.names(Scenario.FOLDER);
    }

    /** The findings of every document, whether or not a scenario uses it, by document and line. */
    public List<Finding> findings() {
        return new ProjectCheck(host, documents).run();
    }

    /** Compiles a scenario. Throws {@link InvalidDocuments} for errors in the documents that it uses, and for no others. */
    public CompiledScenario scenario(String name) {
        var findings = new Findings();
        if (!scenarios().contains(name)) {
            findings.error(
                    new Place(DocumentId.REQUEST, "/scenario", 0, 0),
                    "The project has no scenario " + Names.quote(name) + "." + Names.suggestion(name, scenarios()));
            findings.refuseErrors();
        }
        Set<DocumentId> used = new ConcurrentSkipListSet<>();
        WorldProgram program = WorldProgram.compile(host, name, documents.watched(used::add), findings);
        findings.refuseErrors();
        return new CompiledScenario(name, Objects.requireNonNull(program), Set.copyOf(used));
    }
}
