package dev.thicket.server.database;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.h2.api.ErrorCode;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.datasource.AbstractDataSource;

/**
 * The embedded database while it is open. H2 closes it for good when a write fails or the heap runs out, so every
 * connection is made here, where it is opened again once there is room.
 */
final class LiveStore extends AbstractDataSource implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(LiveStore.class);

    /**
     * The file's header names a commit up to 21 before the last, and recovery follows the commits from there, so their
     * space must not be reused yet.
     */
    private static final int COMMITS_KEPT = 32;

    private static final int WRITES_BETWEEN_PACKINGS = 32;
    private static final int LEAST_PERCENT_LIVE = 60;
    private static final int BYTES_PACKED_AT_ONCE = 1 << 20;

    /** H2 closes its file with the last connection, so one is kept. */
    private record Opened(Connection kept, org.h2.engine.Database engine, MVStore store) {}

    private final DataSource h2;
    private final Path file;
    private volatile @Nullable Opened opened;
    private volatile Runnable onReopening = () -> {};
    private boolean waitsForRoom;
    private long writes;

    LiveStore(DataSource h2, Path file) {
        this.h2 = h2;
        this.file = file;
    }

    /** Connections from before a reopening are of no use. */
    void onReopening(Runnable dropConnections) {
        onReopening = dropConnections;
    }

    @Override
    public synchronized Connection getConnection() throws SQLException {
        requireOpen();
        Connection connection;
        try {
            connection = h2.getConnection();
        } catch (SQLException refused) {
            // A thread that ran out of memory in an earlier opening can make H2 forget this one.
            Opened forgotten = opened;
            if (refused.getErrorCode() == ErrorCode.DATABASE_ALREADY_OPEN_1 && forgotten != null) {
                forgotten.engine.shutdownImmediately();
            }
            throw explained(refused);
        }
        if (hasFailed()) {
            // It failed just now, so H2 may have opened the file anew for this connection.
            connection.close();
            throw new Closed(null);
        }
        return connection;
    }

    @Override
    public Connection getConnection(String user, String password) throws SQLException {
        return getConnection();
    }

    void requireOpen() throws SQLException {
        if (opened == null || hasFailed()) {
            open();
        }
    }

    /** Whatever fails once H2 has closed is blamed on that, since H2 reports it in many ways. */
    SQLException explained(SQLException failure) {
        Opened last = opened;
        if (last == null || !hasFailed()) {
            return failure;
        }
        Throwable cause = last.store.getPanicException();
        return new Closed(cause == null ? failure : cause);
    }

    /**
     * Call it in a writer's turn. A commit leaves a chunk that is soon mostly dead, and only a wholly dead one is
     * reused. H2 would move their live pages from the background thread that {@code WRITE_DELAY=0} turns off.
     */
    void packNowAndThen() throws SQLException {
        Opened now = opened;
        if (++writes % WRITES_BETWEEN_PACKINGS == 0 && now != null) {
            try {
                if (now.store.compact(LEAST_PERCENT_LIVE, BYTES_PACKED_AT_ONCE)) {
                    now.store.commit();
                }
            } catch (MVStoreException failure) {
                throw explained(new SQLException(failure));
            }
        }
    }

    @Override
    public synchronized void close() {
        Opened last = opened;
        opened = null;
        if (last != null) {
            try {
                last.kept.close();
            } catch (SQLException failure) {
                LOG.warn("The database did not close cleanly, and recovers at its next start: {}", failure.toString());
            }
        }
    }

    private boolean hasFailed() {
        Opened last = opened;
        return last != null && last.store.isClosed();
    }

    private synchronized void open() throws SQLException {
        Opened failed = opened;
        if (failed != null) {
            if (!hasFailed()) {
                return;
            }
            // Until then H2 would hand out more connections to it.
            if (!failed.engine.isClosing()) {
                failed.engine.shutdownImmediately();
            }
            requireRoom();
        }
        Connection kept;
        try {
            kept = h2.getConnection();
        } catch (SQLException refused) {
            throw failed == null ? refused : new Closed(refused);
        }
        var engine = ((SessionLocal) kept.unwrap(JdbcConnection.class).getSession()).getDatabase();
        MVStore store = engine.getStore().getMvStore();
        store.setVersionsToKeep(COMMITS_KEPT);
        // H2 waits 45 seconds before it reuses space, in the hope that the disk has caught up. Here it always has.
        store.setRetentionTime(0);
        onReopening.run();
        opened = new Opened(kept, engine, store);
        waitsForRoom = false;
        if (failed != null) {
            LOG.warn("The database had closed, after a failed write or an exhausted heap, and is open again.");
        }
    }

    private void requireRoom() throws SQLException {
        try {
            Disk.requireRoomToGrow(file);
        } catch (IOException full) {
            if (!waitsForRoom) {
                waitsForRoom = true;
                LOG.error(
                        "The disk of {} is full, and requests get 503 until there is room: {}", file, full.toString());
            }
            throw new SQLException("The disk is full.", Outage.DISK_FULL, full);
        }
    }

    private static final class Closed extends SQLException {
        Closed(@Nullable Throwable cause) {
            super("The embedded database has closed.", "08006", cause);
        }
    }
}
