package dev.thicket.server.project.web;

import dev.thicket.server.access.Caller;
import dev.thicket.server.access.Memberships;
import dev.thicket.server.access.Permissions;
import dev.thicket.server.access.Role;
import dev.thicket.server.http.Page;
import dev.thicket.server.http.Paging;
import dev.thicket.server.http.Problems;
import dev.thicket.server.project.Projects;
import dev.thicket.server.project.StoredProject;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.transaction.support.TransactionOperations;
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
    private final Permissions permissions;
    private final Memberships memberships;
    private final TransactionOperations transactions;

    ProjectsController(
            Projects projects, Permissions permissions, Memberships memberships, TransactionOperations transactions) {
        this.projects = projects;
        this.permissions = permissions;
        this.memberships = memberships;
        this.transactions = transactions;
    }

    @Operation(summary = "List the projects that you may see")
    @GetMapping
    Page<ProjectView> list(Paging paging) {
        Permissions.Roles roles = permissions.current();
        return paging.of(projects.list().stream()
                .flatMap(project -> ProjectView.of(project, roles).stream())
                .toList());
    }

    @Operation(summary = "Create an empty project, which you then own")
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<ProjectView> create(@RequestBody NewProject request) {
        StoredProject project = createOwned(request.name(), Caller.current().orElse(null));
        return ResponseEntity.created(ServletUriComponentsBuilder.fromCurrentRequestUri()
                        .pathSegment("{p}")
                        .build(project.name()))
                .body(new ProjectView(project, Role.OWNER));
    }

    @Operation(summary = "Read a project")
    @GetMapping("/{p}")
    ProjectView read(@PathVariable String p) {
        return ProjectView.of(projects.named(p), permissions.current())
                .orElseThrow(() -> projects.missing(p, other -> false));
    }

    @Operation(summary = "Delete a project for good, with its history and its runs")
    @DeleteMapping("/{p}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(@PathVariable String p) {
        projects.delete(p);
    }

    private StoredProject createOwned(String name, @Nullable Caller owner) {
        if (owner == null) {
            return projects.create(name);
        }
        if (name.equals(Permissions.SAMPLES) && !owner.admin()) {
            throw Problems.conflict(
                    "The name \"samples\" is kept for the project that every user may view. Choose another name.");
        }
        return transactions.execute(transaction -> {
            StoredProject project = projects.create(name);
            memberships.add(project.id(), owner.account(), Role.OWNER);
            return project;
        });
    }

    record NewProject(String name) {}

    @Schema(name = "Project")
    record ProjectView(
            String name,
            Instant createdAt,
            Instant updatedAt,
            @Schema(description = "The caller's.") Role role) {
        ProjectView(StoredProject project, Role role) {
            this(project.name(), project.createdAt(), project.updatedAt(), role);
        }

        static Optional<ProjectView> of(StoredProject project, Permissions.Roles roles) {
            return roles.in(project.name()).map(role -> new ProjectView(project, role));
        }
    }
}
