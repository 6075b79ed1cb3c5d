package dev.thicket.server.database;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Lets one transaction at a time write to H2. At each commit H2 stores every table and undo log, one after another. If
 * another thread changes them meanwhile and the process is then killed, a part of that thread's transaction survives. So
 * a transaction takes its turn at its first write and keeps it to its end. Readers never wait.
 */
final class OneWriter {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Pattern QUERY = Pattern.compile("[\\s(]*(select|with)\\b", Pattern.CASE_INSENSITIVE);

    /** H2 locks a row by writing it, and a query can hold an insert. */
    private static final Pattern WRITING =
            Pattern.compile("\\b(update|insert|delete|merge)\\b", Pattern.CASE_INSENSITIVE);

    private final ReentrantLock turn = new ReentrantLock(true);
    private final LiveStore store;

    OneWriter(LiveStore store) {
        this.store = store;
    }

    /** The connection must stay on one thread from a transaction's first write to its end. */
    Connection guard(Connection connection) {
        return new Guard(connection).guarded;
    }

    private static boolean writes(String sql) {
        return !QUERY.matcher(sql).lookingAt() || WRITING.matcher(sql).find();
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(
                OneWriter.class.getClassLoader(),
                new Class<?>[] {type},
                (self, method, arguments) -> method.getName().equals("equals")
                        ? self == arguments[0]
                        : handler.invoke(self, method, arguments == null ? new Object[0] : arguments)));
    }

    private @Nullable Object call(Object target, Method method, Object[] arguments) throws Throwable {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException thrown) {
            throw thrown.getTargetException() instanceof SQLException failure
                    ? store.explained(failure)
                    : thrown.getTargetException();
        }
    }

    private static @Nullable String sqlIn(Object[] arguments) {
        return arguments.length > 0 && arguments[0] instanceof String sql ? sql : null;
    }

    private final class Guard {
        private final Connection connection;
        private final Connection guarded;
        private boolean hasTurn;

        Guard(Connection connection) {
            this.connection = connection;
            guarded = proxy(Connection.class, (self, method, arguments) -> onConnection(method, arguments));
        }

        private @Nullable Object onConnection(Method method, Object[] arguments) throws Throwable {
            boolean ends = switch (method.getName()) {
                case "commit", "close", "abort" -> true;
                case "rollback" -> arguments.length == 0;
                case "setAutoCommit" -> (Boolean) arguments[0];
                default -> false;
            };
            try {
                Object result = call(connection, method, arguments);
                return result instanceof Statement statement
                        ? proxy(
                                method.getReturnType(),
                                (self, called, given) -> onStatement(statement, sqlIn(arguments), called, given))
                        : result;
            } finally {
                if (ends) {
                    giveUpTurn();
                }
            }
        }

        private @Nullable Object onStatement(
                Statement statement, @Nullable String prepared, Method method, Object[] arguments) throws Throwable {
            if (method.getName().equals("getConnection")) {
                return guarded;
            }
            String sql = prepared != null ? prepared : sqlIn(arguments);
            if (hasTurn || !method.getName().startsWith("execute") || (sql != null && !writes(sql))) {
                return call(statement, method, arguments);
            }
            boolean commitsItself = connection.getAutoCommit();
            takeTurn();
            try {
                store.packNowAndThen();
                return call(statement, method, arguments);
            } finally {
                if (commitsItself) {
                    giveUpTurn();
                }
            }
        }

        private void takeTurn() throws SQLException {
            try {
                hasTurn = turn.tryLock(PATIENCE.toSeconds(), TimeUnit.SECONDS);
            } catch (InterruptedException stopping) {
                Thread.currentThread().interrupt();
            }
            if (!hasTurn) {
                throw new SQLTransientException("Another transaction is still writing to the embedded database.");
            }
        }

        private void giveUpTurn() {
            if (hasTurn) {
                hasTurn = false;
                turn.unlock();
            }
        }
    }
}
