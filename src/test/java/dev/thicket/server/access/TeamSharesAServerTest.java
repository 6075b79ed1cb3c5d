package dev.thicket.server.access;

import static dev.thicket.server.access.Team.PASSWORD;
import static dev.thicket.server.access.Team.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.thicket.server.Api;
import dev.thicket.server.Reply;
import dev.thicket.server.simulation.RunClient;
import dev.thicket.server.simulation.StreamClient;
import java.net.http.WebSocketHandshakeException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class TeamSharesAServerTest extends TeamApiTest {
    @Autowired
    JdbcClient database;

    @Test
    void whoeverCreatesAProjectOwnsItAndRevisionsNameTheirAuthors() {
        Team.User owner = team.add(unique("owner"));
        Team.User editor = team.add(unique("editor"));
        String name = unique("game");
        String project = "/projects/" + name;

        assertThat(owner.browser()
                        .post("/projects", json("name", name))
                        .expect(201)
                        .json()
                        .required("role")
                        .asString())
                .isEqualTo("owner");
        owner.browser()
                .put(project + "/members/" + editor.name().toUpperCase(Locale.ROOT), json("role", "editor"))
                .expect(200);
        owner.browser().put(project + "/forests/boss", "{}").expect(201);
        editor.tool().put(project + "/forests/boss", "{ }").expect(200);

        assertThat(editor.tool().get("/projects").each("role")).containsExactly("editor", "viewer");
        assertThat(editor.tool().get(project + "/members").each("user")).containsExactly(editor.name(), owner.name());
        api.delete("/users/" + editor.name()).expect(204);
        editor.tool().get(project).problem(401);
        assertThat(owner.tool().get(project + "/history/forests/boss").each("author"))
                .containsExactlyInAnyOrder(owner.name(), editor.name());
    }

    @Test
    void addingAMemberAgainLeavesTheirRole() {
        String project = newProject();
        String owner = team.add(unique("owner"), project, "owner").name();
        String newcomer = team.add(unique("newcomer")).name();
        String asViewer = json("role", "viewer");

        assertThat(api.put(project + "/members/" + owner.toUpperCase(Locale.ROOT), asViewer, "If-None-Match", "*")
                        .problem(412))
                .contains("already a member, with the role owner");
        api.put(project + "/members/" + newcomer, asViewer, "If-None-Match", "*")
                .expect(200);

        assertThat(api.get(project + "/members").each("role")).containsExactly("owner", "viewer", "owner");
    }

    @Test
    void aNewProjectDoesNotInheritTheMembersOfADeletedNamesake() {
        String project = newProject();
        Api member = team.add(unique("editor"), project, "editor").tool();
        api.delete(project).expect(204);
        api.post("/projects", json("name", project.substring("/projects/".length())))
                .expect(201);

        member.get(project).problem(404);
    }

    @Test
    void aMisspeltNameIsCorrectedOnlyForThoseWhoMaySeeTheProject() {
        String project = newProject();
        String name = project.substring("/projects/".length());

        assertThat(team.add(unique("viewer"), project, "viewer")
                        .tool()
                        .get(project + "x")
                        .problem(404))
                .contains("\"" + name + "\"");
        assertThat(team.add(unique("outsider")).tool().get(project + "x").problem(404))
                .doesNotContain("\"" + name + "\"");
    }

    @Test
    void secretsAreStoredOnlyAsHashesAndATokenCanBeRevoked() {
        Team.User user = team.add(unique("tool"));
        assertThat(user.browser()
                        .get("/tokens")
                        .items()
                        .get(0)
                        .required("lastUsedAt")
                        .isNull())
                .isTrue();
        JsonNode listed = user.tool().get("/tokens").items().get(0);
        String path = "/tokens/" + listed.required("id").asString();

        assertThat(listed.required("lastUsedAt").isString()).isTrue();
        assertThat(listed + " "
                        + database.sql("select * from credential c, account a where a.id = c.account_id")
                                .query()
                                .listOfRows())
                .contains(user.name())
                .doesNotContain(user.token().substring("thicket_".length()), PASSWORD);
        assertThat(user.tool().post("/tokens", json("name", "heir")).problem(403))
                .contains("cannot create another");
        stranger.with("Cookie", "THICKET_LOGIN=" + user.token()).get("/tokens").problem(401);
        api.delete(path).problem(404);

        user.browser().delete(path).expect(204);
        assertThat(user.tool().get("/projects").problem(401)).contains("revoked");
    }

    @Test
    void aLoginIsACookieThatScriptsCannotReadAndThatEndsWithLoggingOut() {
        Team.User user = team.add(unique("designer"));
        Reply loggedIn = stranger.post(
                "/session",
                json("name", user.name(), "password", PASSWORD),
                "Origin",
                stranger.url("").replace("http", "https"));

        assertThat(loggedIn.expect(200).response().headers().allValues("Set-Cookie"))
                .anySatisfy(cookie ->
                        assertThat(cookie).startsWith("THICKET_LOGIN=").contains("HttpOnly", "SameSite=Lax", "Secure"));
        assertThat(user.browser().get("/session").json().at("/user/name").asString())
                .isEqualTo(user.name());
        user.browser().delete("/session").expect(204);
        user.browser().get("/projects").problem(401);
        user.tool().get("/projects").expect(200);
    }

    @Test
    void aLoginRunsOutButATokenDoesNot() {
        Team.User user = team.add(unique("designer"));
        database.sql("update credential set created_at = ? where account_id = (select id from account where name = ?)")
                .params(OffsetDateTime.now(ZoneOffset.UTC).minusDays(31), user.name())
                .update();

        user.browser().get("/projects").problem(401);
        user.tool().get("/projects").expect(200);
    }

    @Test
    void aNewPasswordShutsOutWhoeverHadTheOldOne() {
        Team.User user = team.add(unique("designer"));
        Api elsewhere = team.logIn(user.name(), PASSWORD);

        assertThat(user.browser()
                        .put("/account/password", json("current", "a wrong guess", "password", "un café noir"))
                        .problem(422))
                .contains("/current");
        user.browser()
                .put("/account/password", json("current", PASSWORD, "password", "un café noir"))
                .expect(204);
        elsewhere.get("/projects").problem(401);
        user.browser().get("/projects").expect(200);
        user.tool().get("/projects").expect(200);
        team.logIn(user.name(), "un cafe\u0301 noir").get("/projects").expect(200);

        api.patch("/users/" + user.name(), json("password", PASSWORD)).expect(200);
        user.browser().get("/projects").problem(401);
        user.tool().get("/projects").problem(401);
    }

    @Test
    void guessingIsThrottledAndDoesNotShowWhichNamesExist() {
        String name = team.add(unique("designer")).name();
        String unknown = stranger.post("/session", json("name", "no\0body", "password", PASSWORD))
                .problem(401);
        for (int guess = 0; guess < 5; guess++) {
            assertThat(stranger.post("/session", json("name", name, "password", "x".repeat(guess * 30)))
                            .problem(401))
                    .isEqualTo(unknown);
        }

        Reply refused = stranger.post("/session", json("name", name.toUpperCase(Locale.ROOT), "password", PASSWORD));
        assertThat(refused.problem(429)).contains("too many failed attempts");
        assertThat(Integer.parseInt(refused.header("Retry-After"))).isBetween(1, 300);
    }

    @Test
    void mistakesInManagingUsersAreExplained() {
        String name = team.add(unique("designer")).name();

        assertThat(api.post("/users", json("name", name.toUpperCase(Locale.ROOT), "password", PASSWORD))
                        .problem(409))
                .contains("already a user");
        assertThat(api.post("/users", json("name", "a/b", "password", PASSWORD)).problem(422))
                .contains("/name");
        assertThat(api.post("/users", json("name", "new", "password", "123456789"))
                        .problem(422))
                .contains("at least 10");
        assertThat(api.post("/users", json("name", "new", "password", "é".repeat(37)))
                        .problem(422))
                .contains("72 bytes");
        assertThat(api.put(newProject() + "/members/" + name, json("role", "boss"))
                        .problem(422))
                .contains("viewer", "editor", "owner");
        assertThat(api.delete("/users/admn").problem(404)).contains("\"admin\"");
        assertThat(api.delete("/users/admin").problem(409)).contains("last administrator");
        assertThat(api.patch("/users/admin", json("admin", false)).problem(409)).contains("last administrator");
        assertThat(stranger.post("/setup", json("code", "", "name", "usurper", "password", PASSWORD))
                        .problem(409))
                .contains("closed");
    }

    @Test
    void aStreamNeedsAccessAndClosesWhenItIsTakenAway() {
        String project = RunClient.withDrill(api, newProject());
        RunClient run = RunClient.start(api, project, "{'scenario': 'drill', 'paused': true}");
        String stream = run.path() + "/stream";
        Team.User viewer = team.add(unique("viewer"), project, "viewer");
        Team.User editor = team.add(unique("editor"), project, "editor");

        assertThat(handshakeRefusal(stranger, stream)).isEqualTo(401);
        assertThat(handshakeRefusal(team.add(unique("outsider")).tool(), stream))
                .isEqualTo(404);
        assertThat(handshakeRefusal(viewer.tool(), project + "/link?scenario=drill"))
                .isEqualTo(403);
        assertThat(handshakeRefusal(viewer.browser().with("Origin", "https://other.example"), stream))
                .isEqualTo(403);

        StreamClient byLogin = StreamClient.connect(viewer.browser(), stream).read();
        StreamClient byToken = StreamClient.connect(viewer.tool(), stream).read();
        StreamClient staying = StreamClient.connect(editor.tool(), stream).read();
        StreamClient game = StreamClient.connect(editor.tool(), project + "/link?scenario=drill")
                .read();
        viewer.browser().delete("/session").expect(204);
        assertThat(byLogin.awaitClose()).isEqualTo(1008);
        api.delete(project + "/members/" + viewer.name()).expect(204);
        assertThat(byToken.awaitClose()).isEqualTo(1008);
        api.put(project + "/members/" + editor.name(), json("role", "viewer")).expect(200);
        assertThat(game.awaitClose()).isEqualTo(1008);

        run.finish();
        assertThat(staying.awaitClose()).isEqualTo(1000);
    }

    @Test
    void aStrangerGetsOnlyHealthAndAUserNoMetrics() {
        Api user = team.add(unique("designer")).tool();

        assertThat(stranger.get(api.url("/actuator/health")).expect(200).json().propertyNames())
                .isSubsetOf("status", "groups");
        for (String path : List.of("/actuator", "/actuator/metrics", "/%61ctuator/metrics")) {
            stranger.get(api.url(path)).problem(401);
            user.get(api.url(path)).problem(403);
        }
        for (String path : List.of(
                "/v3/api-docs",
                "/v3/api-docs.yaml",
                "/swagger-ui.html",
                "/swagger-ui/index.html",
                "/%61pi/v1/projects",
                "/api/v1/nothing")) {
            stranger.get(api.url(path)).problem(401);
        }
        for (String path :
                List.of("//api/v1/projects", "/assets/../api/v1/projects", "/actuator/health/%2e%2e/metrics")) {
            assertThat(stranger.get(api.url(path)).text()).as(path).doesNotContain("\"items\"", "\"names\"");
        }
        user.get(api.url("/swagger-ui/index.html")).expect(200);
        user.send("HEAD", newProject() + "/documents", new byte[0]).expect(404);
    }

    private static int handshakeRefusal(Api caller, String path) {
        Throwable refusal = catchThrowable(() -> StreamClient.connect(caller, path));
        assertThat(refusal).hasCauseInstanceOf(WebSocketHandshakeException.class);
        return ((WebSocketHandshakeException) refusal.getCause()).getResponse().statusCode();
    }
}
