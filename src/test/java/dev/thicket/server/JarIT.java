package dev.thicket.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Someone is handed the jar and nothing else. */
class JarIT {
    @TempDir
    static Path folder;

    private static PackagedServer server;
    private static Api api;

    @BeforeAll
    static void start() throws IOException {
        server = new PackagedServer(folder);
        api = server.api();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    @Tag("quick")
    void itRunsTheDuel() {
        String start = "{\"scenario\": \"duel\", \"seed\": 1, \"speed\": \"max\"}";
        String run = "/simulations/"
                + api.post(Practice.install(api) + "/simulations", start)
                        .expect(201)
                        .json()
                        .get("id")
                        .asString();

        JsonNode ended = await().atMost(Duration.ofMinutes(1))
                .until(
                        () -> api.get(run).json(),
                        now -> !now.get("status").asString().equals("running"));

        assertThat(ended.get("status").asString()).isEqualTo("finished");
        assertThat(ended.get("winner").asString()).isEqualTo("boss");
        assertThat(api.get(run + "/events").each("type")).contains("sequence.selected");
    }

    @Test
    @Tag("quick")
    void itServesTheDashboardAtEachOfItsUrls() {
        String page = api.get(api.url("/")).expect(200).text();

        assertThat(page).contains("<script");
        assertThat(api.get(api.url("/projects/samples/trees/scout/patrol.xml"), "Accept", "text/html")
                        .text())
                .isEqualTo(page);
        api.get(api.url(page.replaceFirst("(?s).*src=\"(/assets/[^\"]+)\".*", "$1")))
                .expect(200);
        api.get(api.url("/assets/missing.js")).problem(404);
    }

    /** That setting removes the header before any filter can see it. */
    @Test
    void believingProxiesDoesNotLetThemInWithoutALogin() throws IOException {
        try (var believing = new PackagedServer(
                folder, "--thicket.data-dir=believing", "--server.forward-headers-strategy=native")) {
            believing.api().get("/backup", "X-Forwarded-For", "192.0.2.7").problem(401);
        }
    }

    @Test
    void aSecondServerSaysPlainlyThatTheDataFolderIsInUse() throws Exception {
        try (PackagedServer second = new PackagedServer(folder)) {
            assertThat(second.failure())
                    .contains("is in use by another Thicket", "--thicket.data-dir")
                    .doesNotContain("Exception");
        }
        api.get("/projects/samples").expect(200);
    }

    @Test
    void aSecondServerSaysPlainlyThatThePortIsInUse() throws Exception {
        try (PackagedServer second =
                new PackagedServer(folder, "--thicket.data-dir=other", "--server.port=" + server.port())) {
            assertThat(second.failure())
                    .contains("Port " + server.port() + " is in use", "--server.port")
                    .doesNotContain("Exception");
        }
    }

    @Test
    void aMisspeltSettingStopsTheStart() throws Exception {
        try (PackagedServer second =
                new PackagedServer(folder, "--thicket.data-dir=other", "--thicket.auht=required")) {
            assertThat(second.failure())
                    .contains("no setting \"thicket.auht\"", "Did you mean thicket.auth?")
                    .doesNotContain("Exception");
        }
    }
}
