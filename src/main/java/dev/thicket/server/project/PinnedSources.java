package dev.thicket.server.project;

import dev.thicket.engine.document.DocumentId;
import dev.thicket.format.Sources;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads revisions that are known to exist with JDBC alone, for a worker process, which has no {@link Revisions}. */
@Component
public class PinnedSources {
    private final JdbcClient database;

    PinnedSources(JdbcClient database) {
        this.database = database;
    }

    /** Takes the revisions by names such as {@code forests/boss} */
    public Sources read(long project, Map<String, Integer> revisions) {
        Map<DocumentId, byte[]> files = new TreeMap<>();
        revisions.forEach((document, number) -> {
            DocumentId id = Kinds.idOf(document);
            byte[] bytes = database.sql("""
                            select c.bytes from revision r join content c on c.project_id = r.project_id and c.digest = r.digest
                            where r.project_id = ? and r.kind = ? and r.name = ? and r.number = ?""")
                    .params(project, id.kind(), id.name(), number)
                    .query((row, index) -> row.getBytes(1))
                    .single();
            files.put(id, bytes);
        });
        return new Sources(files);
    }
}
