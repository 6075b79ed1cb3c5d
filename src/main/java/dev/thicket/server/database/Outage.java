package dev.thicket.server.database;

import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.transaction.CannotCreateTransactionException;

/** Tells a database that is away or busy, which is worth another try, from a fault of Thicket's. */
public final class Outage {
    /** The SQL states of a lost connection, a lack of resources, and a database that is stopping or starting. */
    private static final List<String> STATES = List.of("08", "53", "57P");

    /** All that Hikari says when a transaction whose connection has broken is rolled back. That hides the first failure. */
    private static final String ALREADY_BROKEN = "Connection is closed";

    private Outage() {}

    public static boolean caused(@Nullable Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).anyMatch(Outage::isSign);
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
