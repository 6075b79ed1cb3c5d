package dev.thicket.server.database;

import com.zaxxer.hikari.HikariDataSource;
import dev.thicket.server.TestDatabase;
import dev.thicket.server.settings.Settings;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A migrated database with no server on it. */
public final class Scratch implements AutoCloseable {
    public final Database database;
    public final HikariDataSource pool;
    public final JdbcClient sql;

    public Scratch(String... flags) {
        database = Database.open(Settings.read(flags));
        try {
            database.migrate();
        } catch (RuntimeException refused) {
            database.close();
            throw refused;
        }
        pool = database.newPool();
        // So that a restore does not take a connection that has yet to be closed for a server's.
        if (pool.getDataSourceProperties().containsKey("ApplicationName")) {
            pool.addDataSourceProperty("ApplicationName", "test");
        }
        sql = JdbcClient.create(pool);
    }

    /** The flags for a database that does not exist yet: on PostgreSQL if the tests have one. */
    public static String[] flags(Path folder) {
        return TestDatabase.fresh().flags(embedded(folder));
    }

    public static String[] embedded(Path folder) {
        return new String[] {
            "--thicket.data-dir=" + folder.resolve(UUID.randomUUID().toString())
        };
    }

    /** Returns its id. */
    public long addProject(String name) {
        return addProject(sql, name);
    }

    public static long addProject(JdbcClient sql, String name) {
        OffsetDateTime when = OffsetDateTime.of(2024, 3, 31, 1, 30, 0, 123_456_000, ZoneOffset.ofHours(5));
        sql.sql("insert into project (name, generation, created_at, updated_at) values (?, 0, ?, ?)")
                .params(name, when, when)
                .update();
        return sql.sql("select id from project where name = ?")
                .param(name)
                .query(Long.class)
                .single();
    }

    public void addContent(long project, String digest, byte[] bytes) {
        sql.sql("insert into content (project_id, digest, bytes) values (?, ?, ?)")
                .params(project, digest, bytes)
                .update();
    }

    public List<String> projects() {
        return sql.sql("select name from project order by id")
                .query(String.class)
                .list();
    }

    @Override
    public void close() {
        pool.close();
        database.close();
    }
}
