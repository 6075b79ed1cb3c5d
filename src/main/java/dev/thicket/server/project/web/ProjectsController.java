package dev.thicket.server.project.web;

import dev.thicket.server.http.Page;
import dev.thicket.server.http.Paging;
import dev.thicket.server.project.Projects;
import dev.thicket.server.project.StoredProject;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

@RestController
@RequestMapping("/api/v1/projects")
class ProjectsController {
    private final Projects projects;

    ProjectsController(Projects projects) {
        this.projects = projects;
    }

    @Operation(summary = "List the projects")
    @GetMapping
    Page<ProjectView> list(Paging paging) {
        return paging.of(projects.list()).map(ProjectView::of);
    }

    @Operation(summary = "Create an empty project")
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<ProjectView> create(@RequestBody NewProject request) {
        StoredProject project = projects.create(request.name());
        return ResponseEntity.created(ServletUriComponentsBuilder.fromCurrentRequestUri()
                        .pathSegment("{p}")
                        .build(project.name()))
                .body(ProjectView.of(project));
    }

    @Operation(summary = "Read a project")
    @GetMapping("/{p}")
    ProjectView read(@PathVariable String p) {
        return ProjectView.of(projects.named(p));
    }

    @Operation(summary = "Delete a project for good, with its history and its runs")
    @DeleteMapping("/{p}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(@PathVariable String p) {
        projects.delete(p);
    }

    record NewProject(String name) {}

    @Schema(name = "Project")
    record ProjectView(String name, Instant createdAt, Instant updatedAt) {
        static ProjectView of(StoredProject project) {
            return new ProjectView(project.name(), project.createdAt(), project.updatedAt());
        }
    }
}
