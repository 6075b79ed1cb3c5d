package dev.thicket.server.project.web;

import dev.thicket.server.http.Page;
import dev.thicket.server.http.Paging;
import dev.thicket.server.project.Kinds;
import dev.thicket.server.project.Projects;
import dev.thicket.server.project.Revision;
import dev.thicket.server.project.Revisions;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import java.util.function.Predicate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/projects/{p}")
class RevisionsController {
    private final Projects projects;
    private final Revisions revisions;

    RevisionsController(Projects projects, Revisions revisions) {
        this.projects = projects;
        this.revisions = revisions;
    }

    @Operation(summary = "List the documents of every kind, or the deleted ones")
    @GetMapping("/documents")
    Page<RevisionView> latest(
            @PathVariable String p, @RequestParam(defaultValue = "false") boolean deleted, Paging paging) {
        return page(p, revision -> revision.deleted() == deleted, paging);
    }

    @Operation(summary = "List the documents of one kind")
    @GetMapping("/{kind}")
    Page<RevisionView> latestOfKind(@PathVariable String p, @PathVariable String kind, Paging paging) {
        Kinds.check(kind);
        return page(
                p, revision -> !revision.deleted() && revision.document().kind().equals(kind), paging);
    }

    @Operation(summary = "List a document's revisions, newest first, even if it has been deleted")
    @GetMapping("/history/{kind}/{*name}")
    Page<RevisionView> history(
            @PathVariable String p, @PathVariable String kind, @PathVariable String name, Paging paging) {
        List<Revision> rest =
                revisions.history(projects.named(p), Addresses.inPath(kind, name), paging.first(), paging.size() + 1);
        return paging.ofRest(rest).map(RevisionView::of);
    }

    private Page<RevisionView> page(String project, Predicate<Revision> wanted, Paging paging) {
        return paging.of(revisions.latest(projects.named(project)).stream()
                        .filter(wanted)
                        .toList())
                .map(RevisionView::of);
    }
}
