package dev.thicket.server.access;

import dev.thicket.server.Api;
import dev.thicket.server.PackagedServer;
import dev.thicket.server.Reply;
import java.net.HttpCookie;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.json.JsonMapper;

/** The users of a server that needs a login. They all have the same password. */
public final class Team {
    public static final String PASSWORD = "correct horse battery";
    public static final Pattern SET_UP_CODE = Pattern.compile("Set-up code: (\\w+)");

    private final Api stranger;
    private final Api admin;

    private Team(Api stranger, Api admin) {
        this.stranger = stranger;
        this.admin = admin;
    }

    /** A user, as a browser that has logged in and as a tool with a token. */
    public record User(String name, Api browser, Api tool, String token) {}

    /** Makes the first administrator, who is called "admin". */
    public static Team setUp(Api stranger, String code) {
        Reply made = stranger.post("/setup", json("code", code, "name", "admin", "password", PASSWORD));
        return new Team(
                stranger, withToken("admin", stranger, browser(stranger, made)).tool());
    }

    public static Team setUp(PackagedServer server) {
        return setUp(server.api(), server.awaitOutput(SET_UP_CODE));
    }

    public Api admin() {
        return admin;
    }

    /** Adds a user who is in no project. */
    public User add(String name) {
        admin.post("/users", json("name", name, "password", PASSWORD)).expect(201);
        return withToken(name, stranger, logIn(name, PASSWORD));
    }

    /** Adds a user to a project, given by its path. */
    public User add(String name, String project, String role) {
        User user = add(name);
        admin.put(project + "/members/" + name, json("role", role)).expect(200);
        return user;
    }

    public Api logIn(String name, String password) {
        return browser(stranger, stranger.post("/session", json("name", name, "password", password)));
    }

    /** An object of the names and values given in turn. */
    public static String json(Object... fields) {
        Map<Object, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < fields.length; i += 2) {
            object.put(fields[i], fields[i + 1]);
        }
        return JsonMapper.shared().writeValueAsString(object);
    }

    static Map<String, String> cookies(Reply reply) {
        return reply.response().headers().allValues("Set-Cookie").stream()
                .flatMap(header -> HttpCookie.parse(header).stream())
                .collect(Collectors.toMap(HttpCookie::getName, HttpCookie::getValue));
    }

    private static Api browser(Api stranger, Reply loggedIn) {
        Map<String, String> cookies = cookies(loggedIn.expect(200));
        String csrf = cookies.get("XSRF-TOKEN");
        return stranger.with("Cookie", "THICKET_LOGIN=" + cookies.get("THICKET_LOGIN") + "; XSRF-TOKEN=" + csrf)
                .with("X-XSRF-TOKEN", csrf);
    }

    private static User withToken(String name, Api stranger, Api browser) {
        String secret = browser.post("/tokens", json("name", "tests"))
                .expect(201)
                .json()
                .required("secret")
                .asString();
        return new User(name, browser, stranger.with("Authorization", "Bearer " + secret), secret);
    }
}
