package dev.thicket.server.project.web;

import dev.thicket.server.http.Limits;
import dev.thicket.server.http.Page;
import dev.thicket.server.project.Changes;
import dev.thicket.server.project.Revision;
import io.swagger.v3.oas.annotations.Operation;
import java.util.ArrayList;
import java.util.List;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

@RestController
class ChangesController {
    private final Changes changes;
    private final JsonMapper mapper;
    private final Limits limits;

    ChangesController(Changes changes, JsonMapper mapper, Limits limits) {
        this.limits = limits;
        this.changes = changes;
        this.mapper = mapper;
    }

    @Operation(summary = "Put, delete and restore several documents in order, all or nothing")
    @PostMapping("/api/v1/projects/{p}/changes")
    Page<RevisionView> make(@PathVariable String p, @RequestBody ChangeList request) {
        return changes.make(p, set -> {
            List<Revision> made = new ArrayList<>();
            for (Change change : request.changes()) {
                made.add(change.applyTo(set, "/changes/" + made.size(), mapper, limits));
            }
            return Page.of(made).map(RevisionView::of);
        });
    }

    record ChangeList(List<Change> changes) {}
}
