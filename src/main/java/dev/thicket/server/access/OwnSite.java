package dev.thicket.server.access;

import dev.thicket.server.http.Problems;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/**
 * Keeps other web pages out. Such a page either sends its own {@code Origin}, or has pointed its own name at this
 * machine and so sends its own {@code Host}.
 */
@Component
class OwnSite {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d+){3}|\\[::1]");
    private static final Pattern ADDRESS = Pattern.compile("\\d+(\\.\\d+){3}|\\[[\\p{XDigit}:.]+]");

    private final List<String> allowedHosts;
    private final boolean beyondLoopback;

    OwnSite(AccessSettings settings, AccessMode mode) {
        this.allowedHosts = settings.allowedHosts();
        this.beyondLoopback = mode.beyondLoopback();
    }

    void refuseOthers(HttpServletRequest request) {
        // Not getServerName(), which X-Forwarded-Host can change.
        String host = Objects.requireNonNullElse(request.getHeader(HttpHeaders.HOST), request.getServerName())
                .replaceFirst(":\\d*$", "");
        if (!answersTo(host)) {
            throw Problems.forbidden(
                    "This server does not answer to the Host \"%s\". If that is its name, start it with --thicket.allowed-hosts=%s."
                            .formatted(host, host));
        }
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        if (origin != null
                && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(request.getHeader(HttpHeaders.HOST))) {
            throw Problems.forbidden(
                    "A page from the Origin \"%s\" may not use this server. Only its own pages may.".formatted(origin));
        }
    }

    private boolean answersTo(String host) {
        return LOOPBACK.matcher(host).matches()
                || (beyondLoopback && ADDRESS.matcher(host).matches())
                || allowedHosts.stream().anyMatch(host::equalsIgnoreCase);
    }
}
