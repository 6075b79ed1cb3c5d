package dev.thicket.server;

import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.context.SpringBootTest.WebEnvironment;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;

/**
 * The base of tests that use the server over HTTP. They share one server, so each works in projects of its own, leaves
 * {@code samples} as it is, and adds no Spring configuration.
 */
@SpringBootTest(classes = ThicketServer.class, webEnvironment = WebEnvironment.RANDOM_PORT)
public abstract class ApiTest {
    protected Api api;

    @DynamicPropertySource
    static void freshDatabase(DynamicPropertyRegistry properties) {
        Path data = Path.of("target", "test-data", UUID.randomUUID().toString());
        properties.add("thicket.data-dir", data::toString);
        TestDatabase database = TestDatabase.fresh();
        if (database.url() != null) {
            properties.add("spring.datasource.url", database::url);
        }
    }

    @BeforeEach
    final void connect(@LocalServerPort int port) {
        api = new Api(port);
    }

    /** Creates an empty project and returns its path, such as {@code /projects/test-1f}. */
    protected final String newProject() {
        String name = "test-" + UUID.randomUUID();
        api.post("/projects", "{\"name\": \"" + name + "\"}").expect(201);
        return "/projects/" + name;
    }

    /** Creates a copy of the practice project and returns its path. */
    protected final String copyOfPractice() {
        return Practice.importInto(api, newProject());
    }
}
