package dev.thicket.server.access;

import static dev.thicket.server.access.Team.PASSWORD;
import static dev.thicket.server.access.Team.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.Api;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** The server has no settings for a proxy. */
class TeamWorksThroughAProxyTest extends TeamApiTest {
    @Test
    void eachClientHasItsOwnAllowanceOfFailedLoginsUntilItsPasswordIsSet() {
        String name = team.add(unique("designer")).name();
        Api guesser = stranger.with("X-Forwarded-For", "192.0.2.1");
        for (int guess = 0; guess < 5; guess++) {
            guesser.post("/session", json("name", name, "password", "a guess")).problem(401);
        }
        String login = json("name", name, "password", PASSWORD);

        guesser.post("/session", login).problem(429);
        stranger.post("/session", login, "X-Forwarded-For", "192.0.2.2").expect(200);

        api.patch("/users/" + name, json("password", PASSWORD)).expect(200);
        guesser.post("/session", login).expect(200);
    }

    @Test
    void cookiesAndLinksKeepToTheClientsScheme() {
        newProject();

        assertThat(stranger.post("/session", json("name", "admin", "password", PASSWORD), "X-Forwarded-Proto", "https")
                        .response()
                        .headers()
                        .allValues("Set-Cookie"))
                .hasSize(2)
                .allMatch(cookie -> cookie.contains("Secure"));
        assertThat(api.get("/projects?limit=1", "X-Forwarded-Proto", "https", "X-Forwarded-Port", "8443")
                        .json()
                        .required("next")
                        .asString())
                .startsWith("https://127.0.0.1:8443/");
    }

    @Test
    void aForwardedHostDoesNotStandInForTheHost() throws IOException {
        assertThat(RawRequest.send(
                        api, "GET /api/v1/session HTTP/1.1", "Host: other.example", "X-Forwarded-Host: localhost"))
                .startsWith("HTTP/1.1 403");
    }
}
