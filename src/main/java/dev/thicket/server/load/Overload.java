package dev.thicket.server.load;

import dev.thicket.server.http.Limits;
import dev.thicket.server.http.Problem;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Makes the refusals that say "not now", and counts them. */
@Component
public class Overload {
    private static final Duration RETRY_AFTER = Duration.ofSeconds(5);

    private final MeterRegistry meters;

    Overload(MeterRegistry meters) {
        this.meters = meters;
    }

    /** 429: all the places that a setting allows are taken. */
    public Problem full(String setting, String detail) {
        return counted(setting, new Problem(HttpStatus.TOO_MANY_REQUESTS, detail));
    }

    /** 503: the request has queued for as long as it may. */
    Problem waitedTooLong(String wanted, Duration patience) {
        String setting = "thicket.load.patience";
        return counted(
                setting,
                new Problem(
                        HttpStatus.SERVICE_UNAVAILABLE,
                        "The server is busy: this request waited for %s for the limit of %s (%s). Try again shortly."
                                .formatted(wanted, Limits.inWords(patience), setting)));
    }

    private Problem counted(String setting, Problem refusal) {
        meters.counter("thicket.refusals", "limit", setting).increment();
        return refusal.retryAfter(RETRY_AFTER);
    }
}
