package dev.thicket.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thicket.server.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

class OpeningADatabaseTest {
    @TempDir
    Path folder;

    @Test
    void oneFromANewerThicketIsRefused() {
        String[] flags = Scratch.flags(folder);
        try (var newer = new Scratch(flags)) {
            newer.sql.sql("""
                    insert into "flyway_schema_history" ("installed_rank", "version", "description", "type", "script",
                        "checksum", "installed_by", "execution_time", "success")
                    values (999, '999', 'later', 'SQL', 'V999__later.sql', 1, 'thicket', 1, true)""").update();
        }

        assertThatThrownBy(() -> new Scratch(flags))
                .isInstanceOf(PlainFailure.class)
                .hasMessageContainingAll("newer Thicket", "schema version 999");
    }

    @Test
    void anOlderOneIsMigratedAndKeepsItsRows() throws Exception {
        String[] flags = Scratch.flags(folder);
        try (var older = new Scratch(flags)) {
            older.database.replace(empty -> {
                Migrations.applyThrough(1, empty);
                Scratch.addProject(JdbcClient.create(empty), "old");
            });
        }

        try (var now = new Scratch(flags)) {
            assertThat(now.projects()).containsExactly("old");
            assertThat(now.sql
                            .sql("select count(*) from batch")
                            .query(Long.class)
                            .single())
                    .isZero();
        }
    }

    @Test
    void aMigrationThatStopsHalfWayLeavesTheDatabaseAsItWas() throws Exception {
        String[] flags = Scratch.flags(folder);
        try (var older = new Scratch(flags)) {
            older.database.replace(empty -> {
                Migrations.applyThrough(1, empty);
                // The second table of the second migration.
                JdbcClient.create(empty)
                        .sql("create table recording_chunk (obstacle integer)")
                        .update();
            });
        }

        assertThatThrownBy(() -> new Scratch(flags)).hasMessageContaining("V2__runs.sql");

        try (Database database = Database.open(Settings.read(flags));
                var pool = database.newPool()) {
            JdbcClient.create(pool).sql("drop table recording_chunk").update();
        }
        try (var mended = new Scratch(flags)) {
            assertThat(mended.sql
                            .sql("select count(*) from run")
                            .query(Long.class)
                            .single())
                    .isZero();
        }
    }

    @Test
    void whatAKilledFirstStartLeftBehindIsNoObstacle() throws IOException {
        Files.writeString(folder.resolve("thicket-unfinished.mv.db"), "half a file");

        try (var scratch = new Scratch("--thicket.data-dir=" + folder)) {
            assertThat(scratch.projects()).isEmpty();
        }
        assertThat(folder.resolve("thicket-unfinished.mv.db")).doesNotExist();
    }

    @Test
    void whatCannotBeOpenedGetsAPlainMessage() throws IOException {
        Path file = Files.writeString(folder.resolve("thicket.mv.db"), "not a database ".repeat(1000));

        assertRefused("--thicket.data-dir=" + folder, "holds a damaged database");
        assertRefused("--thicket.data-dir=" + file, "cannot be read or written");
        assertRefused("--thicket.data-dir=" + folder.resolve("a;b"), "semicolon");
        assertRefused("--spring.datasource.url=postgres://localhost/thicket", "does not name a PostgreSQL database");
        try (var first = new Scratch("--thicket.data-dir=" + folder.resolve("taken"))) {
            assertRefused("--thicket.data-dir=" + folder.resolve("taken"), "in use by another Thicket");
        }
    }

    private static void assertRefused(String flag, String message) {
        assertThatThrownBy(() -> new Scratch(flag))
                .isInstanceOf(PlainFailure.class)
                .hasMessageContaining(message);
    }
}
