package dev.thicket.server.batch;

import static dev.thicket.server.simulation.RunClient.json;
import static org.awaitility.Awaitility.await;

import dev.thicket.server.Api;
import dev.thicket.server.Reply;
import dev.thicket.server.simulation.RunClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One batch, as a tool sees it over HTTP. JSON may be written with single quotes. */
public record BatchClient(Api api, String id) {
    static final Duration PATIENCE = Duration.ofMinutes(5);

    /** All that a batch found, and nothing of when or where it was played. */
    public record Results(JsonNode sums, List<JsonNode> runs) {}

    public static BatchClient start(Api api, String project, String request) {
        Reply created = api.post(project + "/batches", json(request)).expect(201);
        return new BatchClient(api, created.json().required("id").asString());
    }

    public String path() {
        return "/batches/" + id;
    }

    Reply get(String below) {
        return api.get(path() + below);
    }

    Reply post(String below, String request) {
        return api.post(path() + below, json(request));
    }

    JsonNode describe() {
        return get("").expect(200).json();
    }

    public int done() {
        return describe().required("done").asInt();
    }

    public BatchClient finish() {
        return until(batch -> batch.required("status").asString().equals("finished"));
    }

    public BatchClient count(int atLeast) {
        return until(batch -> batch.required("done").asInt() >= atLeast);
    }

    /** Follows every page. */
    List<JsonNode> runs(String query) {
        List<JsonNode> runs = new ArrayList<>();
        for (String next = path() + "/runs" + query; next != null; ) {
            Reply page = api.get(next);
            runs.addAll(page.items());
            next = page.json().required("next").stringValueOpt().orElse(null);
        }
        return runs;
    }

    public Results results() {
        return new Results(((ObjectNode) describe()).remove(List.of("id", "startedAt", "endedAt")), runs(""));
    }

    RunClient open(String request) {
        return new RunClient(
                api,
                post("/simulations", request).expect(201).json().required("id").asString());
    }

    private BatchClient until(Predicate<JsonNode> condition) {
        await().atMost(PATIENCE).pollInterval(Duration.ofMillis(150)).until(this::describe, condition);
        return this;
    }
}
