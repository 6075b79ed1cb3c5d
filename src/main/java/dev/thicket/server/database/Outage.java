package dev.thicket.server.database;

import java.io.IOException;
import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.transaction.CannotCreateTransactionException;

/** Tells a database that is away or busy, which is worth another try, from a fault of Thicket's. */
public final class Outage {
    /** The SQL states of a lost connection, a lack of resources, and a database that is stopping or starting; then H2's for one that has closed, and for an exhausted heap. */
    private static final List<String> STATES = List.of("08", "53", "57P", "90098", "90108");

    /** All that Hikari says when a transaction whose connection has broken is rolled back. That hides the first failure. */
    private static final String ALREADY_BROKEN = "Connection is closed";

    private static final Pattern NO_ROOM =
            Pattern.compile("No space left on device|Disk quota exceeded|File too large|not enough space on the disk");

    /** PostgreSQL's state for it. */
    static final String DISK_FULL = "53100";

    private Outage() {}

    public static boolean caused(@Nullable Throwable failure) {
        return causes(failure).anyMatch(cause -> isSign(cause) || isFullDisk(cause));
    }

    /** What to tell whoever made the request. */
    public static String inWords(Throwable failure) {
        return causes(failure).anyMatch(Outage::isFullDisk)
                ? "The server's disk is full. Thicket carries on by itself once there is room."
                : "The database is busy or away. Try again shortly.";
    }

    private static Stream<Throwable> causes(@Nullable Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause);
    }

    /** Java has only the system's words for it, which is all that a temporary file gives. */
    private static boolean isFullDisk(Throwable failure) {
        return (failure instanceof SQLException refused && DISK_FULL.equals(refused.getSQLState()))
                || (failure instanceof IOException
                        && NO_ROOM.matcher(String.valueOf(failure.getMessage())).find());
    }

    private static boolean isSign(Throwable failure) {
        if (failure instanceof SQLException refused) {
            return refused instanceof SQLTransientException
                    || ALREADY_BROKEN.equals(refused.getMessage())
                    || STATES.stream().anyMatch(String.valueOf(refused.getSQLState())::startsWith);
        }
        return failure instanceof TransientDataAccessException
                || failure instanceof DataAccessResourceFailureException
                || failure instanceof CannotCreateTransactionException;
    }
}
