package dev.thicket.server.project;

import dev.thicket.server.access.Caller;
import dev.thicket.server.http.Limits;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** The only way to change documents: in one transaction, with no other writer in the project. */
@Service
public class Changes {
    private final Projects projects;
    private final Revisions revisions;
    private final Contents contents;
    private final Limits limits;
    private final TransactionTemplate transactions;
    private final ApplicationEventPublisher events;

    Changes(
            Projects projects,
            Revisions revisions,
            Contents contents,
            Limits limits,
            TransactionTemplate transactions,
            ApplicationEventPublisher events) {
        this.projects = projects;
        this.revisions = revisions;
        this.contents = contents;
        this.limits = limits;
        this.transactions = transactions;
        this.events = events;
    }

    /** Commits all that the work does, or nothing if it throws. */
    public <T> T make(String project, Function<ChangeSet, T> work) {
        Outcome<T> outcome = transactions.execute(transaction -> {
            ChangeSet changes =
                    new ChangeSet(projects.lock(project).toProject(), author(), revisions, contents, limits);
            T result = work.apply(changes);
            if (!changes.added().isEmpty()) {
                projects.markChanged(changes.project());
            }
            return new Outcome<>(result, changes.project(), changes.added());
        });
        if (!outcome.added().isEmpty()) {
            events.publishEvent(new DocumentsChanged(outcome.project(), outcome.added()));
        }
        return outcome.result();
    }

    private static @Nullable String author() {
        return Caller.current().map(Caller::name).orElse(null);
    }

    private record Outcome<T>(T result, StoredProject project, List<Revision> added) {}
}
