package dev.thicket.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.thicket.server.ApiTest;
import dev.thicket.server.access.Team;
import dev.thicket.server.simulation.RunClient;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;

class SweeperTest extends ApiTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final String LONG_DOCUMENT = Team.json("note", "0123456789".repeat(200_000));

    @Autowired
    JdbcClient sql;

    @Test
    void aDeletedRunLeavesNoChunksAndItsForkKeepsItsOwn() {
        RunClient parent = endedRunIn(RunClient.withDrill(api, newProject()));
        RunClient fork = parent.fork("{'tick': 3, 'paused': true}");
        String events = fork.get("/events").expect(200).text();
        assertThat(chunksOf(parent)).isPositive();

        api.delete("/simulations/" + parent.id()).expect(204);

        await().atMost(PATIENCE).until(() -> chunksOf(parent) == 0);
        assertThat(chunksOf(fork)).isPositive();
        assertThat(fork.get("/events").expect(200).text()).isEqualTo(events);
        fork.command("{'type': 'cancel'}");
    }

    @Test
    void aDeletedProjectLeavesNoBytesAndAnotherKeepsTheSame() {
        String doomed = RunClient.withDrill(api, newProject());
        String kept = newProject();
        RunClient run = endedRunIn(doomed);
        api.put(doomed + "/bodies/long", LONG_DOCUMENT).expect(201);
        api.put(kept + "/bodies/long", LONG_DOCUMENT).expect(201);
        long doomedId = idOf(doomed);
        long pieces = rows("content_piece", "project_id", doomedId);
        assertThat(pieces).isGreaterThan(32);

        api.delete(doomed).expect(204);

        await().atMost(PATIENCE).until(() -> rows("content_piece", "project_id", doomedId) == 0);
        assertThat(rows("content", "project_id", doomedId)).isZero();
        assertThat(chunksOf(run)).isZero();
        assertThat(rows("content_piece", "project_id", idOf(kept))).isEqualTo(pieces);
        assertThat(rows("content", "project_id", idOf(kept))).isOne();
    }

    private RunClient endedRunIn(String project) {
        return RunClient.start(api, project, "{'scenario': 'drill', 'speed': 'max'}")
                .reach("finished");
    }

    private long chunksOf(RunClient run) {
        return rows("recording_chunk", "run_id", UUID.fromString(run.id()));
    }

    private long idOf(String project) {
        return sql.sql("select id from project where name = ?")
                .param(project.replace("/projects/", ""))
                .query(Long.class)
                .single();
    }

    private long rows(String table, String column, Object owner) {
        return sql.sql("select count(*) from " + table + " where " + column + " = ?")
                .param(owner)
                .query(Long.class)
                .single();
    }
}
