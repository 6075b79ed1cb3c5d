package dev.thicket.server.database;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.UnaryOperator;
import javax.sql.DataSource;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;

/** The PostgreSQL database that {@code spring.datasource.url} names, or else an embedded one in the data folder. */
public sealed interface Database extends AutoCloseable permits EmbeddedDatabase, SharedDatabase {
    /** An embedded database is this process's alone until it is closed. */
    static Database open(Environment settings) {
        Binder binder = Binder.get(settings);
        UnaryOperator<String> setting = name -> binder.bind(name, String.class).orElse("");
        String url = setting.apply("spring.datasource.url");
        String user = setting.apply("spring.datasource.username");
        String password = setting.apply("spring.datasource.password");
        return url.isBlank()
                ? new EmbeddedDatabase(new DataFolder(setting.apply("thicket.data-dir")), user, password)
                : new SharedDatabase(url, user, password);
    }

    /** Fills a database that has no tables yet. */
    interface Builder {
        void build(DataSource empty) throws SQLException, IOException;
    }

    /** Where it is, for messages: "the data folder /srv/data". */
    String place();

    boolean holdsStudio();

    /** Makes this process its one server until it is closed, or refuses. Workers and backups do not count. */
    void claim();

    /** Brings its tables up to this version's, wholly or not at all. */
    void migrate();

    /** A pool that has not been started, so its settings can still be changed. */
    HikariDataSource newPool();

    /** A connection that sees everything as it was at one moment, and streams its results. Writers do not wait for it. */
    Connection snapshot() throws SQLException;

    /** Builds a new database beside this one and, only if that succeeds, puts it in this one's place in one step. */
    void replace(Builder builder) throws SQLException, IOException;

    /** The failure in words for whoever runs Thicket. */
    PlainFailure explain(Exception failure);

    @Override
    void close();
}
