package dev.thicket.server.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.thicket.sandbox.Drill;
import dev.thicket.server.Api;
import dev.thicket.server.Reply;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** One run, as a tool sees it over HTTP. JSON may be written with single quotes. */
public record RunClient(Api api, String id) {
    public static final Duration PATIENCE = Duration.ofMinutes(2);

    /** Fills a project with the documents of the {@link Drill}, and returns its path. */
    public static String withDrill(Api api, String project) {
        Drill.documents()
                .forEach((path, text) -> api.put(project + "/" + path, text).expect(201));
        return project;
    }

    public static RunClient start(Api api, String project, String request) {
        return of(api, api.post(project + "/simulations", json(request)));
    }

    public static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }

    private static RunClient of(Api api, Reply created) {
        return new RunClient(api, created.expect(201).json().required("id").asString());
    }

    public String path() {
        return "/simulations/" + id;
    }

    public Reply get(String below) {
        return api.get(path() + below);
    }

    public Reply post(String below, String request) {
        return api.post(path() + below, json(request));
    }

    public JsonNode describe() {
        return get("").expect(200).json();
    }

    public int tick() {
        return describe().required("tick").asInt();
    }

    /** Gives a command, and returns the tick at which it applies. */
    public int command(String command) {
        return post("/commands", command).expect(200).json().required("tick").asInt();
    }

    public RunClient step(int ticks) {
        command("{'type': 'step', 'ticks': " + ticks + "}");
        return reach("paused");
    }

    public RunClient finish() {
        command("{'type': 'speed', 'speed': 'max'}");
        command("{'type': 'resume'}");
        return reach("finished");
    }

    public void pin() {
        api.send("PATCH", path(), json("{'pinned': true}").getBytes(UTF_8)).expect(200);
    }

    public RunClient fork(String request) {
        return of(api, post("/forks", request));
    }

    public RunClient reach(String status) {
        return until(run -> run.required("status").asString().equals(status));
    }

    public RunClient until(Predicate<JsonNode> condition) {
        await().atMost(PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(40))
                .until(this::describe, condition);
        return this;
    }

    public List<JsonNode> events() {
        return events("");
    }

    /** Follows every page. */
    public List<JsonNode> events(String query) {
        List<JsonNode> events = new ArrayList<>();
        for (String next = path() + "/events" + query; next != null; ) {
            Reply page = api.get(next);
            events.addAll(page.items());
            next = page.json().required("next").stringValueOpt().orElse(null);
        }
        return events;
    }

    public JsonNode agentAt(int tick, String name) {
        return get("/frames/" + tick)
                .expect(200)
                .json()
                .required("agents")
                .valueStream()
                .filter(agent -> agent.required("name").asString().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
