package dev.thicket.server.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thicket.server.Api;
import dev.thicket.server.ApiTest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.web.server.LocalServerPort;

class OtherWebPagesTest extends ApiTest {
    @ParameterizedTest
    @ValueSource(strings = {"https://other.example", "http://127.0.0.1:1", "null"})
    void aForeignOriginCanNeitherReadNorWrite(String origin) {
        String project = newProject();

        assertThat(api.get(project, "Origin", origin).problem(403)).contains(origin);
        api.delete(project, "Origin", origin).problem(403);
        api.get(project, "Origin", api.url("")).expect(200);
    }

    @Test
    void aForeignOriginCannotOpenAStream() {
        assertThatThrownBy(() -> Api.HTTP
                        .newWebSocketBuilder()
                        .header("Origin", "https://other.example")
                        .buildAsync(api.webSocket("/simulations/any/stream"), new WebSocket.Listener() {})
                        .join())
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        refusal ->
                                assertThat(refusal.getResponse().statusCode()).isEqualTo(403));
    }

    /** Java's HTTP client will not send a Host of our choosing, so this writes the request itself. */
    @ParameterizedTest
    @CsvSource({
        "localhost:80, 200",
        "[::1]:80, 200",
        "other.example, 403",
        "localhost.other.example, 403",
        "127.0.0.1.other.example, 403"
    })
    void onlyThisMachinesNamesAreAnswered(String host, int status, @LocalServerPort int port) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.getOutputStream()
                    .write(("GET /api/v1/projects HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n")
                            .getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 " + status);
        }
    }
}
