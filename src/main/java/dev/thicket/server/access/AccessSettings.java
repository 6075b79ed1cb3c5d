package dev.thicket.server.access;

import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * Who is let in.
 *
 * @param recover whether to print a set-up code although there is an administrator, whose password may be lost
 * @param allowedHosts further names that the server answers to
 */
@ConfigurationProperties("thicket")
public record AccessSettings(
        @DefaultValue("auto") Auth auth,
        @DefaultValue("false") boolean recover,
        @DefaultValue List<String> allowedHosts) {

    /** Nothing turns the login off where {@link AccessMode} finds it needed. */
    public enum Auth {
        AUTO,
        REQUIRED
    }
}
