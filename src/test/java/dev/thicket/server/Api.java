package dev.thicket.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** A client of a server on this machine. A path is under /api/v1, unless it is a whole URL from {@link #url}. */
public final class Api {
    public static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private final int port;
    private final Map<String, String> always;

    public Api(int port) {
        this(port, Map.of());
    }

    private Api(int port, Map<String, String> always) {
        this.port = port;
        this.always = always;
    }

    /** A client that also sends this header, with every request and handshake. */
    public Api with(String header, String value) {
        Map<String, String> more = new HashMap<>(always);
        more.put(header, value);
        return new Api(port, more);
    }

    public WebSocket.Builder newWebSocket() {
        WebSocket.Builder socket = HTTP.newWebSocketBuilder();
        always.forEach(socket::header);
        return socket;
    }

    public String url(String pathFromRoot) {
        return "http://127.0.0.1:" + port + pathFromRoot;
    }

    public URI webSocket(String path) {
        return URI.create("ws://127.0.0.1:" + port + "/api/v1" + path);
    }

    public Reply get(String path, String... headers) {
        return send("GET", path, new byte[0], headers);
    }

    public Reply post(String path, String json, String... headers) {
        return send("POST", path, json.getBytes(UTF_8), headers);
    }

    public Reply put(String path, String text, String... headers) {
        return send("PUT", path, text.getBytes(UTF_8), headers);
    }

    public Reply patch(String path, String json) {
        return send("PATCH", path, json.getBytes(UTF_8));
    }

    public Reply delete(String path, String... headers) {
        return send("DELETE", path, new byte[0], headers);
    }

    /** Headers are names and values in turn. Unless they say otherwise, a body is XML if it starts so, and else JSON. */
    public Reply send(String method, String path, byte[] body, String... headers) {
        HttpRequest.Builder request = request(path).method(method, BodyPublishers.ofByteArray(body));
        if (body.length > 0) {
            request.header("Content-Type", body[0] == '<' ? "application/xml" : "application/json");
        }
        for (int i = 0; i < headers.length; i += 2) {
            request.setHeader(headers[i], headers[i + 1]);
        }
        return send(request);
    }

    public HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(path.startsWith("/") ? url("/api/v1" + path) : path))
                .timeout(Duration.ofMinutes(2));
        always.forEach(request::header);
        return request;
    }

    public Reply send(HttpRequest.Builder request) {
        try {
            return new Reply(HTTP.send(request.build(), BodyHandlers.ofByteArray()));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interrupted);
        }
    }
}
