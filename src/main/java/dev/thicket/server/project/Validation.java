package dev.thicket.server.project;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.document.Finding;
import dev.thicket.format.*;
import java.util.List;
import org.springframework.stereotype.Service;

/** Finds the mistakes in stored projects and in drafts. */
@Service
public class Validation {
    private static final int CACHED_CHARACTERS = 4 << 20;
    private static final int CHARACTERS_OF_AN_ENTRY = 200;

    private final Revisions revisions;
    private final Cache<StoredProject, List<Finding>> known = Caffeine.newBuilder()
            .maximumWeight(CACHED_CHARACTERS)
            .<StoredProject, List<Finding>>weigher((project, findings) -> CHARACTERS_OF_AN_ENTRY
                    + findings.stream()
                            .mapToInt(finding ->
                                    CHARACTERS_OF_AN_ENTRY + finding.message().length())
                            .sum())
            .build();

    Validation(Revisions revisions) {
        this.revisions = revisions;
    }

    /** A change makes a new generation, and so a new key: nothing cached is ever out of date. */
    public List<Finding> findings(StoredProject project) {
        return known.get(project, unused -> read(revisions.sources(project)));
    }

    private static List<Finding> read(Sources sources) {
        Documents documents = new DocumentReader(Kinds.HOST).read(sources);
        return documents.ids().stream()
                .flatMap(id -> documents.findings(id).stream())
                .toList();
    }

    /** The findings that a document would have if this were saved as its content. */
    public List<Finding> findingsOfDraft(StoredProject project, DocumentId document, byte[] draft) {
        return read(revisions.sources(project).with(document, draft)).stream()
                .filter(finding -> finding.place().document().equals(document))
                .toList();
    }
}
