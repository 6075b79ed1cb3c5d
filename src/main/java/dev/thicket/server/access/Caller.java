package dev.thicket.server.access;

import java.util.Optional;
import java.util.UUID;
import org.springframework.security.core.AuthenticatedPrincipal;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;

/**
 * The user who sent a request.
 *
 * @param credential the login or token that they showed
 * @param byLogin whether that was a browser's login
 */
public record Caller(long account, String name, boolean admin, UUID credential, boolean byLogin)
        implements AuthenticatedPrincipal {

    /** Empty for a stranger, on a server that needs no login, and on any thread but a request's. */
    public static Optional<Caller> current() {
        Authentication authentication = SecurityContextHolder.getContext().getAuthentication();
        return authentication != null && authentication.getPrincipal() instanceof Caller caller
                ? Optional.of(caller)
                : Optional.empty();
    }

    /** The caller, or else a 401. */
    public static Caller required() {
        return current().orElseThrow(Refusals::loginNeeded);
    }

    @Override
    public String getName() {
        return name;
    }
}
