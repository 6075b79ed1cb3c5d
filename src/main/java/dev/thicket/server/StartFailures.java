package dev.thicket.server;

import java.net.BindException;
import java.sql.SQLException;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.diagnostics.FailureAnalysis;
import org.springframework.boot.diagnostics.FailureAnalyzer;
import org.springframework.boot.web.server.PortInUseException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.core.env.Environment;

/** Says in a sentence, and not in a stack trace, why the server could not start. */
@Order(Ordered.HIGHEST_PRECEDENCE)
class StartFailures implements FailureAnalyzer {
    private static final int H2_ALREADY_OPEN = 90020;
    private static final int H2_CORRUPTED = 90030;
    private static final Set<Integer> H2_CANNOT_WRITE = Set.of(90028, 90031, 90062, 90097);
    private static final String CONNECTION_STATES = "08";
    private static final String LOGIN_STATES = "28";
    private static final String NO_SUCH_DATABASE = "3D000";
    private static final String NO_SUCH_TABLE = "42P01";

    private final Environment environment;

    StartFailures(Environment environment) {
        this.environment = environment;
    }

    @Override
    public @Nullable FailureAnalysis analyze(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            FailureAnalysis analysis = cause instanceof SQLException database ? ofDatabase(database) : ofNetwork(cause);
            if (analysis != null) {
                return analysis;
            }
        }
        return null;
    }

    private static @Nullable FailureAnalysis ofNetwork(Throwable cause) {
        if (cause instanceof PortInUseException taken) {
            return new FailureAnalysis(
                    "Port " + taken.getPort() + " is in use.",
                    "Stop the program that is using it, or choose another port with --server.port=8081.",
                    cause);
        }
        return cause instanceof BindException
                ? new FailureAnalysis(
                        "Thicket cannot listen there: " + cause.getMessage() + ".",
                        "Check --server.address and --server.port.",
                        cause)
                : null;
    }

    private @Nullable FailureAnalysis ofDatabase(SQLException cause) {
        String folder = "The data folder " + Database.folder(environment.getRequiredProperty("thicket.data-dir"));
        String another = "choose another folder with --thicket.data-dir.";
        if (cause.getErrorCode() == H2_ALREADY_OPEN) {
            return new FailureAnalysis(
                    folder + " is in use by another Thicket.", "Stop that one, or " + another, cause);
        }
        if (cause.getErrorCode() == H2_CORRUPTED) {
            return new FailureAnalysis(
                    folder + " holds a damaged database.", "Put back a backup, or " + another, cause);
        }
        if (H2_CANNOT_WRITE.contains(cause.getErrorCode())) {
            return new FailureAnalysis(
                    folder + " cannot be read or written.",
                    "Check that it is a folder, its permissions and its free space, or " + another,
                    cause);
        }
        String state = String.valueOf(cause.getSQLState());
        if (state.equals(NO_SUCH_TABLE)) {
            return new FailureAnalysis(
                    "The database lacks Thicket's tables.",
                    "Start the server before its workers, and give both the same spring.datasource.url.",
                    cause);
        }
        return state.startsWith(CONNECTION_STATES) || state.startsWith(LOGIN_STATES) || state.equals(NO_SUCH_DATABASE)
                ? new FailureAnalysis(
                        "Thicket cannot connect to its database: " + cause.getMessage(),
                        "Check spring.datasource.url, username and password.",
                        cause)
                : null;
    }
}
