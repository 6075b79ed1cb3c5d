package dev.thicket.server;

import dev.thicket.server.database.PlainFailure;
import java.net.BindException;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.diagnostics.FailureAnalysis;
import org.springframework.boot.diagnostics.FailureAnalyzer;
import org.springframework.boot.web.server.PortInUseException;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;

/** Says in a sentence, and not in a stack trace, why the server could not start. */
@Order(Ordered.HIGHEST_PRECEDENCE)
class StartFailures implements FailureAnalyzer {
    @Override
    public @Nullable FailureAnalysis analyze(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof PlainFailure plain) {
                return new FailureAnalysis(plain.getMessage(), plain.remedy(), cause);
            }
            if (cause instanceof PortInUseException taken) {
                return new FailureAnalysis(
                        "Port " + taken.getPort() + " is in use.",
                        "Stop the program that is using it, or choose another port with --server.port=8081.",
                        cause);
            }
            if (cause instanceof BindException) {
                return new FailureAnalysis(
                        "Thicket cannot listen there: " + cause.getMessage() + ".",
                        "Check --server.address and --server.port.",
                        cause);
            }
        }
        return null;
    }
}
