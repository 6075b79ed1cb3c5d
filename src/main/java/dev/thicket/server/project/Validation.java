package dev.thicket.server.project;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Finding;
import dev.thicket.sandbox.Project;
import java.util.List;
import org.springframework.stereotype.Service;

/** Finds the mistakes in stored projects and in drafts. */
@Service
public class Validation {
    private static final int CACHED_CHARACTERS = 4 << 20;
    private static final int CHARACTERS_OF_AN_ENTRY = 200;

    private final Revisions revisions;
    private final Host host;
    private final Cache<StoredProject, List<Finding>> known = Caffeine.newBuilder()
            .maximumWeight(CACHED_CHARACTERS)
            .<StoredProject, List<Finding>>weigher((project, findings) -> CHARACTERS_OF_AN_ENTRY
                    + findings.stream()
                            .mapToInt(finding ->
                                    CHARACTERS_OF_AN_ENTRY + finding.message().length())
                            .sum())
            .build();

    Validation(Revisions revisions, Host host) {
        this.revisions = revisions;
        this.host = host;
    }

    /** A change makes a new generation, and so a new key: nothing cached is ever out of date. */
    public List<Finding> findings(StoredProject project) {
        return known.get(
                project,
                unused -> Project.open(revisions.sources(project), host).findings());
    }

    /** The findings that a document would have if this were saved as its content. */
    public List<Finding> findingsOfDraft(StoredProject project, DocumentId document, byte[] draft) {
        return Project.open(revisions.sources(project).with(document, draft), host).findings().stream()
                .filter(finding -> finding.place().document().equals(document))
                .toList();
    }
}
