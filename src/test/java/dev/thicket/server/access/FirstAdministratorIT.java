package dev.thicket.server.access;

import static dev.thicket.server.access.Team.PASSWORD;
import static dev.thicket.server.access.Team.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.Api;
import dev.thicket.server.PackagedServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FirstAdministratorIT {
    @TempDir
    Path folder;

    @Test
    void needsTheCodeFromTheLogAndCanRecoverALostPassword() throws IOException {
        String token;
        try (var server = new PackagedServer(folder, "--thicket.allowed-hosts=ai.studio.example")) {
            Api stranger = server.api();
            assertThat(stranger.get(stranger.url("/projects/samples"))
                            .expect(200)
                            .text())
                    .contains("<html");
            assertThat(stranger.get("/backup").problem(401)).contains("set-up code");
            assertSetUp(stranger, true, false);
            assertThat(stranger.post("/setup", json("code", "GUESS", "name", "admin", "password", PASSWORD))
                            .problem(401))
                    .contains("code is wrong");
            // A mistake does not use the code up.
            stranger.post(
                            "/setup",
                            json("code", server.awaitOutput(Team.SET_UP_CODE), "name", "admin", "password", "short"))
                    .problem(422);

            token = Team.setUp(server).add("editor").token();
            assertSetUp(stranger, false, false);
        }

        // Nothing asks for a login this time, but there are accounts.
        try (var server = new PackagedServer(folder, "--thicket.recover=true")) {
            Api stranger = server.api();
            stranger.get("/backup").problem(401);
            String code = server.awaitOutput(Team.SET_UP_CODE).toLowerCase(Locale.ROOT);
            String request = json("code", code, "name", "admin", "password", "a password to keep");
            assertSetUp(stranger, true, true);
            stranger.post("/setup", request).expect(200);
            assertSetUp(stranger, false, false);
            stranger.post("/setup", request).problem(409);

            stranger.post("/session", json("name", "admin", "password", PASSWORD))
                    .problem(401);
            stranger.post("/session", json("name", "admin", "password", "a password to keep"))
                    .expect(200);
            stranger.get("/projects", "Authorization", "Bearer " + token).expect(200);
        }
    }

    private static void assertSetUp(Api stranger, boolean open, boolean recovering) {
        var session = stranger.get("/session").json();
        assertThat(session.required("setUpOpen").asBoolean()).isEqualTo(open);
        assertThat(session.required("recovering").asBoolean()).isEqualTo(recovering);
    }
}
