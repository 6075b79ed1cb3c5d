package dev.thicket.server.simulation;

import static org.awaitility.Awaitility.await;

import dev.thicket.server.Api;
import java.net.http.WebSocket;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A viewer of a run's stream, which keeps all that it is sent. */
public final class StreamClient implements WebSocket.Listener {
    private final Queue<JsonNode> messages = new ConcurrentLinkedQueue<>();
    private final CompletableFuture<Integer> closed = new CompletableFuture<>();
    private final StringBuilder partial = new StringBuilder();
    private WebSocket socket;

    public static StreamClient watch(RunClient run, String query) {
        return stalled(run, query).read();
    }

    /** One that reads nothing until it is told to. */
    public static StreamClient stalled(RunClient run, String query) {
        var client = new StreamClient();
        client.socket = Api.HTTP
                .newWebSocketBuilder()
                .buildAsync(run.api().webSocket(run.path() + "/stream" + query), client)
                .join();
        return client;
    }

    public StreamClient read() {
        socket.request(Long.MAX_VALUE);
        return this;
    }

    public void drop() {
        socket.abort();
    }

    public int awaitClose() {
        return closed.orTimeout(RunClient.PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    /** Waits until the latest {@code frame} or {@code simulation} is as wanted, and returns it. */
    public JsonNode awaitLatest(String part, Predicate<JsonNode> wanted) {
        List<JsonNode> parts = await().atMost(RunClient.PATIENCE)
                .until(() -> all(part), sent -> !sent.isEmpty() && wanted.test(sent.get(sent.size() - 1)));
        return parts.get(parts.size() - 1);
    }

    public List<JsonNode> messages() {
        return List.copyOf(messages);
    }

    public List<JsonNode> all(String part) {
        return messages.stream()
                .filter(message -> message.has(part))
                .map(message -> message.required(part))
                .toList();
    }

    public List<JsonNode> events() {
        return all("events").stream().flatMap(JsonNode::valueStream).toList();
    }

    @Override
    public void onOpen(WebSocket opened) {}

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            messages.add(JsonMapper.shared().readTree(partial.toString()));
            partial.setLength(0);
        }
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        closed.complete(code);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        closed.complete(1006);
    }
}
