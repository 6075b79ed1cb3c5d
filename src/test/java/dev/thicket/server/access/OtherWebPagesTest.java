package dev.thicket.server.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thicket.server.Api;
import dev.thicket.server.ApiTest;
import java.io.IOException;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

    @ParameterizedTest
    @CsvSource({
        "localhost:80, 200",
        "[::1]:80, 200",
        "other.example, 403",
        "localhost.other.example, 403",
        "127.0.0.1.other.example, 403"
    })
    void onlyThisMachinesNamesAreAnswered(String host, int status) throws IOException {
        assertThat(RawRequest.send(api, "GET /api/v1/projects HTTP/1.1", "Host: " + host))
                .startsWith("HTTP/1.1 " + status);
    }
}
