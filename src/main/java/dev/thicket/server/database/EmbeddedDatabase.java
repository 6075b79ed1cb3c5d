package dev.thicket.server.database;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.HikariPoolMXBean;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Set;
import javax.sql.DataSource;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** One H2 file in the data folder. */
final class EmbeddedDatabase implements Database {
    private static final String LIVE = "thicket";
    private static final String STAGED = "thicket-unfinished";

    // Without WRITE_DELAY=0, H2 acknowledges a commit before it has written it, and writes from a thread of its own.
    private static final String SETTINGS = ";WRITE_DELAY=0;LOCK_TIMEOUT=30000;DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0"
            // Past so many rows a result waits on disk. Deleting or copying a recording would otherwise hold all of it.
            + ";MAX_MEMORY_ROWS=500";

    /** More than there are threads, so that writers who wait for their turn never keep a reader from a connection. */
    private static final int MOST_CONNECTIONS = 512;

    private static final int ALREADY_OPEN = 90020;
    private static final int WRONG_LOGIN = 28000;
    private static final int OUT_OF_MEMORY = 90108;
    private static final Set<Integer> DAMAGED = Set.of(90030, 90048);
    private static final Set<Integer> CANNOT_WRITE = Set.of(90028, 90031, 90062, 90097);

    private final DataFolder folder;
    private final String user;
    private final String password;
    private final LiveStore store;

    EmbeddedDatabase(DataFolder folder, String user, String password) {
        this.folder = folder;
        this.user = user;
        this.password = password;
        store = new LiveStore(source(LIVE), file(LIVE));
    }

    @Override
    public String place() {
        return "the data folder " + folder;
    }

    @Override
    public boolean holdsStudio() {
        return Files.exists(file(LIVE));
    }

    /** The data folder's lock has seen to that. */
    @Override
    public void claim() {}

    /** H2 cannot undo half a migration, so a copy is migrated. */
    @Override
    public void migrate() {
        try {
            if (!holdsStudio()) {
                replace(Migrations::apply);
            } else if (isBehind()) {
                finishStaged(
                        () -> Files.copy(file(LIVE), file(STAGED), StandardCopyOption.COPY_ATTRIBUTES),
                        Migrations::apply);
            }
        } catch (IOException failure) {
            throw folder.unusable(failure);
        } catch (SQLException failure) {
            throw explain(failure);
        }
    }

    @Override
    public HikariDataSource newPool() {
        var writers = new OneWriter(store);
        var pool = new HikariDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
                store.requireOpen();
                return writers.guard(super.getConnection());
            }
        };
        pool.setDataSource(store);
        store.onReopening(() -> {
            HikariPoolMXBean started = pool.getHikariPoolMXBean();
            if (started != null) {
                started.softEvictConnections();
            }
        });
        pool.setMinimumIdle(4);
        pool.setMaximumPoolSize(MOST_CONNECTIONS);
        return pool;
    }

    @Override
    public Connection snapshot() throws SQLException {
        Connection connection = store.getConnection();
        try (Statement settings = connection.createStatement()) {
            settings.execute("set lazy_query_execution true");
            // H2's "repeatable read" holds only for each table by itself.
            settings.execute("set session characteristics as transaction isolation level snapshot");
        }
        connection.setAutoCommit(false);
        return connection;
    }

    @Override
    public void replace(Builder builder) throws SQLException, IOException {
        store.close();
        finishStaged(() -> folder.createPrivate(file(STAGED)), builder);
    }

    @Override
    public PlainFailure explain(Exception failure) {
        int code = failure instanceof SQLException known ? known.getErrorCode() : 0;
        if (code == ALREADY_OPEN) {
            return folder.inUse();
        }
        if (CANNOT_WRITE.contains(code) || failure instanceof IOException) {
            return folder.unusable(failure);
        }
        if (code == WRONG_LOGIN) {
            return new PlainFailure(
                    "The database in " + place() + " was made with another login.",
                    "Give the spring.datasource.username and password that it was made with: by default, neither.",
                    failure);
        }
        if (DAMAGED.contains(code)) {
            return new PlainFailure(
                    "The data folder " + folder + " holds a damaged database.",
                    "Restore a backup with --replace, or " + DataFolder.CHOOSE_ANOTHER,
                    failure);
        }
        return new PlainFailure(
                "The database in " + place() + " failed: " + failure.getMessage(),
                code == OUT_OF_MEMORY
                        ? "Give Java a larger heap, as with -Xmx2g."
                        : "Check the folder's free space, and try again.",
                failure);
    }

    @Override
    public void close() {
        store.close();
        folder.close();
    }

    private boolean isBehind() throws SQLException {
        DataSource live = source(LIVE);
        try (Connection keptOpen = live.getConnection()) {
            return Migrations.arePending(live);
        }
    }

    private interface Beginning {
        void makeFile() throws IOException;
    }

    private void finishStaged(Beginning beginning, Builder builder) throws SQLException, IOException {
        Files.deleteIfExists(file(STAGED));
        try {
            beginning.makeFile();
            DataSource staged = source(STAGED);
            // H2 closes its file with the last connection.
            try (Connection keptOpen = staged.getConnection()) {
                builder.build(staged);
            }
            Disk.putInPlace(file(STAGED), file(LIVE));
        } finally {
            Files.deleteIfExists(file(STAGED));
        }
    }

    private Path file(String name) {
        return folder.resolve(name + ".mv.db");
    }

    private DataSource source(String name) {
        return new DriverManagerDataSource(url(name), user, password);
    }

    /** With "retry:", interrupting a thread that is writing does not close the file for every other. */
    private String url(String name) {
        String file = "retry:" + folder.resolve(name);
        // A staged file is worth nothing until it is whole, so it is synced only then. Compacting the live one as it
        // closes would make it larger, since the space of its last commits is kept.
        return "jdbc:h2:" + (name.equals(LIVE) ? SyncedPath.of(file) + ";MAX_COMPACT_TIME=0" : file) + SETTINGS;
    }
}
