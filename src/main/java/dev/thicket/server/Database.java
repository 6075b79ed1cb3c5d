package dev.thicket.server;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.jdbc.autoconfigure.DataSourceProperties;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.stereotype.Component;

/** The database that {@code spring.datasource.url} names, or else an embedded one in the data folder. */
@Component
class Database implements JdbcConnectionDetails {
    // Without WRITE_DELAY=0, H2 acknowledges a commit before it has written it.
    private static final String H2_SETTINGS = ";WRITE_DELAY=0;LOCK_TIMEOUT=30000;DB_CLOSE_ON_EXIT=FALSE";

    private final DataSourceProperties external;
    private final String url;

    Database(DataSourceProperties external, @Value("${thicket.data-dir}") String dataDir) {
        this.external = external;
        String given = external.getUrl();
        this.url = given != null
                ? given
                : "jdbc:h2:file:" + Path.of(dataDir, "thicket").toAbsolutePath() + H2_SETTINGS;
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
