package dev.thicket.server.batch.store;

import dev.thicket.sandbox.Simulation;
import dev.thicket.server.simulation.recording.RunStatus;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The table of batches. Its times are the database's, since the machine that ends a batch may not be the one that began it. */
@Component
public class BatchRows {
    private static final JsonMapper JSON = JsonMapper.shared();

    private final JdbcClient database;

    BatchRows(JdbcClient database) {
        this.database = database;
    }

    public StoredBatch create(long project, BatchPlan plan, Score score) {
        UUID id = UUID.randomUUID();
        database.sql("""
                        insert into batch (id, project_id, scenario, plan, engine_version, status, queued, score, started_at)
                        values (?, ?, ?, ?, ?, 'RUNNING', 0, ?, current_timestamp)""")
                .params(id, project, plan.scenario(), JSON.writeValueAsString(plan), Simulation.ENGINE_VERSION)
                .param(JSON.writeValueAsString(score))
                .update();
        return find(id).orElseThrow();
    }

    public Optional<StoredBatch> find(UUID id) {
        return select("where id = ?", id).stream().findFirst();
    }

    /** Whatever changes a batch, its tally or its chunks holds this lock until its transaction ends. */
    public Optional<StoredBatch> lock(UUID id) {
        return select("where id = ? for update", id).stream().findFirst();
    }

    public List<StoredBatch> running() {
        return select("where status = 'RUNNING'");
    }

    public List<StoredBatch> newestFirst(long project, @Nullable String scenario, int first, int most) {
        String page = " order by started_at desc, id limit ? offset ?";
        return scenario == null
                ? select("where project_id = ?" + page, project, most, first)
                : select("where project_id = ? and scenario = ?" + page, project, scenario, most, first);
    }

    /** Finishes it if every seed is counted. It is one statement, since after a second PostgreSQL would lock the project too. */
    public void advance(StoredBatch batch, int queued, Score score) {
        boolean finished = score.done() == batch.plan().runs();
        database.sql("update batch set queued = ?, score = ?, status = ?, ended_at = "
                        + (finished ? "current_timestamp" : "null") + " where id = ?")
                .params(
                        queued,
                        JSON.writeValueAsString(score),
                        (finished ? RunStatus.FINISHED : RunStatus.RUNNING).name())
                .param(batch.id())
                .update();
    }

    /** Ends a batch, unless it has ended already. */
    public void end(UUID id, RunStatus status, @Nullable String reason) {
        database.sql(
                        "update batch set status = ?, reason = ?, ended_at = current_timestamp where id = ? and status = 'RUNNING'")
                .param(status.name())
                .param(reason)
                .param(id)
                .update();
    }

    public void delete(UUID id) {
        database.sql("delete from batch where id = ?").params(id).update();
    }

    private List<StoredBatch> select(String clauses, Object... parameters) {
        return database.sql(
                        "select b.*, (select p.name from project p where p.id = b.project_id) as project from batch b "
                                + clauses)
                .params(parameters)
                .query((row, index) -> read(row))
                .list();
    }

    private static StoredBatch read(ResultSet row) throws SQLException {
        OffsetDateTime ended = row.getObject("ended_at", OffsetDateTime.class);
        return new StoredBatch(
                row.getObject("id", UUID.class),
                row.getLong("project_id"),
                row.getString("project"),
                JSON.readValue(row.getString("plan"), BatchPlan.class),
                row.getString("engine_version"),
                RunStatus.valueOf(row.getString("status")),
                row.getString("reason"),
                row.getInt("queued"),
                JSON.readValue(row.getString("score"), Score.class),
                row.getObject("started_at", OffsetDateTime.class).toInstant(),
                ended == null ? null : ended.toInstant());
    }
}
