package dev.thicket.server;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/**
 * The database for a server under test: a new one on the PostgreSQL that {@code .ci/postgres} has started, or else the
 * embedded one, for which the URL is null.
 */
public record TestDatabase(String url) {
    /** Holds a URL that ends in the name of a database and a login, as {@code /postgres?user=thicket&password=...}. */
    public static final String VARIABLE = "THICKET_TEST_POSTGRES_URL";

    public static TestDatabase fresh() {
        String given = System.getenv(VARIABLE);
        if (given == null) {
            return new TestDatabase(null);
        }
        String name = "test_" + UUID.randomUUID().toString().replace("-", "");
        new TestDatabase(given).client().sql("create database " + name).update();
        return new TestDatabase(given.replaceFirst("/\\w+\\?", "/" + name + "?"));
    }

    /** The flags that make a process use it, followed by others. */
    public String[] flags(String... others) {
        List<String> own = url == null ? List.of() : List.of("--spring.datasource.url=" + url);
        return Stream.concat(own.stream(), Stream.of(others)).toArray(String[]::new);
    }

    public JdbcClient client() {
        return JdbcClient.create(new DriverManagerDataSource(url));
    }
}
