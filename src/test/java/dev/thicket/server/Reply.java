package dev.thicket.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What the server answered. */
public record Reply(HttpResponse<byte[]> response) {
    public int status() {
        return response.statusCode();
    }

    public String header(String name) {
        return response.headers().firstValue(name).orElse(null);
    }

    public byte[] bytes() {
        return response.body();
    }

    public String text() {
        return new String(bytes(), UTF_8);
    }

    public JsonNode json() {
        return JsonMapper.shared().readTree(bytes());
    }

    /** The items of a list. */
    public List<JsonNode> items() {
        return expect(200).json().required("items").valueStream().toList();
    }

    /** One field of each item of a list, as text. */
    public List<String> each(String field) {
        return items().stream().map(item -> item.required(field).asString()).toList();
    }

    public Reply expect(int status) {
        assertThat(status())
                .as(() -> response.request() + " answered " + text())
                .isEqualTo(status);
        return this;
    }

    /** Asserts that this is a problem of the given status, and returns its detail. */
    public String problem(int status) {
        assertThat(expect(status).header("Content-Type")).startsWith("application/problem+json");
        assertThat(json().required("status").asInt()).isEqualTo(status);
        return json().required("detail").asString();
    }
}
