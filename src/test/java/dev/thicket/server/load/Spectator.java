package dev.thicket.server.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.WebSocket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Watches a run, keeping nothing but how far its events have come and whether any was skipped. */
final class Spectator implements WebSocket.Listener {
    final CompletableFuture<Integer> closed = new CompletableFuture<>();

    private final StringBuilder partial = new StringBuilder();
    private volatile long lastSeq;

    long lastSeq() {
        return lastSeq;
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            for (JsonNode event :
                    JsonMapper.shared().readTree(partial.toString()).path("events")) {
                assertThat(event.required("seq").asLong()).isEqualTo(lastSeq + 1);
                lastSeq = event.required("seq").asLong();
            }
            partial.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        closed.complete(code);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        closed.completeExceptionally(error);
    }
}
