package dev.thicket.server;

import java.nio.file.Path;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.properties.source.InvalidConfigurationPropertyValueException;
import org.springframework.boot.jdbc.autoconfigure.DataSourceProperties;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.stereotype.Component;

/** The database that {@code spring.datasource.url} names, or else an embedded one in the data folder. */
@Component
class Database implements JdbcConnectionDetails {
    // Without WRITE_DELAY=0, H2 acknowledges a commit before it has written it.
    private static final String H2_SETTINGS =
            ";WRITE_DELAY=0;LOCK_TIMEOUT=30000;DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0";

    private final DataSourceProperties external;
    private final String url;

    Database(DataSourceProperties external, @Value("${thicket.data-dir}") String dataDir) {
        this.external = external;
        String given = external.getUrl();
        this.url = given != null ? given : embeddedIn(folder(dataDir));
    }

    /** A shell does not expand the ~ in {@code --thicket.data-dir=~/thicket}. */
    static Path folder(String dataDir) {
        String home = Matcher.quoteReplacement(System.getProperty("user.home"));
        return Path.of(dataDir.replaceFirst("^~(?=$|[/\\\\])", home))
                .toAbsolutePath()
                .normalize();
    }

    private static String embeddedIn(Path folder) {
        if (folder.toString().contains(";")) {
            throw new InvalidConfigurationPropertyValueException(
                    "thicket.data-dir", folder, "The embedded database cannot live under a path with a semicolon.");
        }
        // With "retry:", interrupting a thread that is writing does not close the file for every other.
        return "jdbc:h2:retry:" + folder.resolve("thicket") + H2_SETTINGS;
    }

    @Override
    public String getJdbcUrl() {
        return url;
    }

    @Override
    public @Nullable String getUsername() {
        return external.getUsername();
    }

    @Override
    public @Nullable String getPassword() {
        return external.getPassword();
    }
}
