package dev.thicket.benchmark;

import dev.thicket.server.Api;
import dev.thicket.server.ThicketServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A server of its own for a benchmark, in the same process, whose samples have a duel that lasts ten minutes. */
final class BenchmarkServer implements AutoCloseable {
    static final String SAMPLES = "/projects/samples";
    static final String LONG_DUEL = "long-duel";

    final Api api;
    private final Path data = Files.createTempDirectory("thicket-benchmark");
    private final ConfigurableApplicationContext context =
            SpringApplication.run(ThicketServer.class, "--server.port=0", "--thicket.data-dir=" + data);

    BenchmarkServer() throws IOException {
        api = new Api(context.getEnvironment().getRequiredProperty("local.server.port", Integer.class));
        var duel = (ObjectNode) api.get(SAMPLES + "/scenarios/duel").json();
        for (JsonNode agent : duel.required("agents")) {
            String name = agent.required("body").asString();
            var body = (ObjectNode) api.get(SAMPLES + "/bodies/" + name).json();
            api.put(SAMPLES + "/bodies/tough-" + name, body.put("health", 1e8).toString());
            ((ObjectNode) agent).put("body", "tough-" + name);
        }
        api.put(
                        SAMPLES + "/scenarios/" + LONG_DUEL,
                        duel.put("duration", "600s").toString())
                .expect(201);
    }

    static String summary(double[] milliseconds) {
        double[] sorted = Arrays.stream(milliseconds).sorted().toArray();
        return "median %.1f ms, 99th percentile %.1f ms, worst %.1f ms"
                .formatted(sorted[sorted.length / 2], sorted[sorted.length * 99 / 100], sorted[sorted.length - 1]);
    }

    @Override
    public void close() throws IOException {
        context.close();
        FileSystemUtils.deleteRecursively(data);
    }
}
