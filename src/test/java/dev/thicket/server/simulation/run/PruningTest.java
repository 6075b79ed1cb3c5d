package dev.thicket.server.simulation.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.sandbox.Drill;
import dev.thicket.server.ApiTest;
import dev.thicket.server.simulation.RunClient;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

class PruningTest extends ApiTest {
    private static final String CANCEL = "{'type': 'cancel'}";

    @Autowired
    private JdbcTemplate database;

    @Autowired
    private EndedRuns ended;

    private String project;

    @Test
    @ExtendWith(OutputCaptureExtension.class)
    void onlyARunThatItsSeedPlaysAgainIsPrunedAsTheListSaid(@Autowired Pruner pruner, CapturedOutput log) {
        project = RunClient.withDrill(api, newProject());
        Map<String, String> kept = new HashMap<>();
        kept.put(cancelled().id(), "otherDocuments");
        api.put(project + "/forests/drill", Drill.FOREST + " ").expect(200);
        RunClient pinned = cancelled();
        pinned.pin();
        kept.put(pinned.id(), "pinned");
        RunClient commanded = paused();
        commanded.command("{'type': 'event', 'agent': 'left', 'event': 'poke'}");
        assertThat(commanded.describe().required("keptBecause").asString()).isEqualTo("commands");
        commanded.command(CANCEL);
        kept.put(commanded.id(), "commands");
        RunClient parent = cancelled();
        RunClient fork = parent.fork("{'tick': 0, 'paused': true}");
        fork.command(CANCEL);
        kept.put(parent.id(), "hasForks");
        kept.put(fork.id(), "fork");
        kept.put(cancelledWith("restored = true"), "restored");
        kept.put(cancelledWith("linked = true"), "linked");
        kept.put(cancelledWith("engine_version = '1'"), "otherEngine");
        RunClient plain = cancelled();

        JsonNode listed = api.get(project + "/simulations").items().get(0);
        assertThat(listed.required("keptBecause").isNull()).isTrue();
        assertThat(Instant.parse(listed.required("prunedBy").asString()))
                .isEqualTo(
                        Instant.parse(listed.required("startedAt").asString()).plus(Duration.ofDays(30)));
        pruner.prune();
        plain.get("").expect(200);

        database.update(
                "update run set started_at = ? where project = ?",
                OffsetDateTime.now(ZoneOffset.UTC).minusDays(40),
                listed.required("project").asString());
        pruner.prune();

        Map<String, String> left = new HashMap<>();
        api.get(project + "/simulations").items().forEach(run -> {
            left.put(run.required("id").asString(), run.required("keptBecause").asString());
            assertThat(run.required("prunedBy").isNull()).isTrue();
        });
        assertThat(left).isEqualTo(kept);
        assertThat(log).contains("Pruned the run " + plain.id(), "drill with seed 7");
    }

    private RunClient paused() {
        return RunClient.start(api, project, "{'scenario': 'drill', 'seed': 7, 'paused': true}");
    }

    private RunClient cancelled() {
        RunClient run = paused();
        run.command(CANCEL);
        return run;
    }

    private String cancelledWith(String column) {
        UUID id = UUID.fromString(cancelled().id());
        database.update("update run set " + column + " where id = ?", id);
        ended.forget(id);
        return id.toString();
    }
}
