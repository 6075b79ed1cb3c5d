package dev.thicket.server.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.ApiTest;
import dev.thicket.server.Reply;
import java.util.List;
import org.junit.jupiter.api.Test;

class OnePersonNeedsNoLoginTest extends ApiTest {
    @Test
    void theyOwnEverythingAndThereAreNoUsers() {
        Reply session = api.get("/session").expect(200);

        assertThat(session.text())
                .isEqualTo("{\"loginRequired\":false,\"setUpOpen\":false,\"recovering\":false,\"user\":null}");
        assertThat(session.header("Set-Cookie")).isNull();
        assertThat(api.get("/projects/samples").json().required("role").asString())
                .isEqualTo("owner");
        for (String path : List.of("/users", "/tokens", "/projects/samples/members")) {
            assertThat(api.get(path).problem(409)).contains("--thicket.auth=required");
        }
    }

    @Test
    void pagesRunOnlyTheServersOwnScriptsAndCannotBeFramed() {
        assertThat(api.get(api.url("/swagger-ui/index.html")).expect(200).header("Content-Security-Policy"))
                .contains("default-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("script-src", "unsafe-eval");
    }
}
