package dev.thicket.server.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.Api;
import dev.thicket.server.ApiTest;
import dev.thicket.server.Reply;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource({
        "Forwarded, for=192.0.2.7",
        "X-Forwarded-For, 192.0.2.7",
        "x-forwarded-for, 127.0.0.1",
        "X-Forwarded-Host, localhost",
        "X-Forwarded-Proto, https",
        "X-Real-IP, 192.0.2.7",
        "Via, 1.1 edge"
    })
    void whoeverComesThroughAProxyIsToldHowToSetUpALogin(String header, String value) {
        String project = newProject();
        Api outsider = api.with(header, value);

        assertThat(outsider.get("/backup").problem(401)).contains("--thicket.auth=required", "set-up code");
        outsider.delete(project).problem(401);
        outsider.get(api.url("/actuator/prometheus")).problem(401);
        outsider.get(api.url("/actuator/health")).expect(200);
        api.get(project).expect(200);
    }

    @Test
    void anNginxThatAddsNoHeaderIsKnownByItsProtocol() throws IOException {
        assertThat(RawRequest.send(api, "GET /api/v1/backup HTTP/1.0", "Host: 127.0.0.1:8080"))
                .startsWith("HTTP/1.1 401")
                .contains("HTTP/1.0");
    }

    @Test
    void pagesRunOnlyTheServersOwnScriptsAndCannotBeFramed() {
        assertThat(api.get(api.url("/swagger-ui/index.html")).expect(200).header("Content-Security-Policy"))
                .contains("default-src 'self';", "frame-ancestors 'none'")
                .doesNotContain("script-src", "unsafe-eval");
    }
}
