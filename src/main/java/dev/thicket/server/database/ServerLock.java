package dev.thicket.server.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.support.JdbcUtils;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/**
 * Keeps a second server off a PostgreSQL database, since live runs are in one server's memory. It is an advisory lock,
 * which ends with its connection, so after an outage it is taken again.
 */
final class ServerLock implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ServerLock.class);
    private static final String LOCK_NOT_AVAILABLE = "55P03";
    private static final int SECONDS_TO_ANSWER = 10;

    /** The wait is for a server that has just been killed. The probes free the lock of a machine that has vanished. */
    private static final String TAKE = """
            set lock_timeout = '3s';
            set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 4;
            select pg_advisory_lock(hashtext('thicket server of ' || coalesce(current_schema(), '')))""";

    private final DataSource database;
    private final ScheduledExecutorService watcher =
            Executors.newSingleThreadScheduledExecutor(new CustomizableThreadFactory("server-lock-"));
    private @Nullable Connection holder;
    private volatile boolean lost;

    ServerLock(DataSource database) {
        this.database = database;
    }

    /** Says whether it got the lock, which it then keeps. */
    @SuppressWarnings("FutureReturnValueIgnored") // keeping handles its own exceptions
    boolean take() throws SQLException {
        boolean taken = tryTaking();
        if (taken) {
            watcher.scheduleWithFixedDelay(this::keep, 1, 1, TimeUnit.SECONDS);
        }
        return taken;
    }

    /** Whether another server took it during an outage, and still has it. */
    boolean isLost() {
        return lost;
    }

    @Override
    public synchronized void close() {
        watcher.shutdownNow();
        release();
    }

    private synchronized void keep() {
        try {
            if (watcher.isShutdown() || (holder != null && holder.isValid(SECONDS_TO_ANSWER))) {
                return;
            }
            release();
            boolean taken = tryTaking();
            if (!taken && !lost) {
                LOG.error("Another Thicket server has taken the database. Requests get 503 until that one stops.");
            }
            lost = !taken;
        } catch (SQLException | OutOfMemoryError away) {
            LOG.debug("Could not take the server's lock again", away);
        }
    }

    private synchronized boolean tryTaking() throws SQLException {
        Connection connection = database.getConnection();
        holder = connection;
        try (Statement statement = connection.createStatement()) {
            statement.execute(TAKE);
            return true;
        } catch (SQLException refused) {
            release();
            if (LOCK_NOT_AVAILABLE.equals(refused.getSQLState())) {
                return false;
            }
            throw refused;
        }
    }

    private void release() {
        JdbcUtils.closeConnection(holder);
        holder = null;
    }
}
