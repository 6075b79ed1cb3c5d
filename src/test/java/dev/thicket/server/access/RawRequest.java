package dev.thicket.server.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thicket.server.Api;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;

/** Java's HTTP client sends neither a Host nor a version of our choosing, so this writes the request itself. */
final class RawRequest {
    private RawRequest() {}

    /** The whole answer to a request's first line and headers. */
    static String send(Api server, String... lines) throws IOException {
        try (var socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(server.url("")).getPort())) {
            socket.getOutputStream()
                    .write((String.join("\r\n", lines) + "\r\nConnection: close\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
