package dev.thicket.benchmark;

import dev.thicket.server.Api;
import dev.thicket.server.simulation.RunClient;
import java.io.IOException;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * 200 clients watch one duel at real time, each following the boss. An event's delay runs from when its tick fell due,
 * counted from just before the request that resumed the run, to when a client has parsed it. Clients and server share
 * the machine.
 */
public final class StreamBenchmark {
    private static final int CLIENTS = 200;
    private static final double MILLISECONDS_A_TICK = 1000 / 60.0;

    private StreamBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        try (var server = new BenchmarkServer()) {
            System.out.println("Warming up: " + measure(server.api, 20));
            System.out.println("Measured:   " + measure(server.api, 30));
        }
    }

    private static String measure(Api api, int seconds) throws InterruptedException {
        RunClient run = RunClient.start(
                api,
                BenchmarkServer.SAMPLES,
                "{'scenario': '%s', 'seed': 1, 'paused': true}".formatted(BenchmarkServer.LONG_DUEL));
        List<Watcher> watchers =
                Stream.generate(() -> new Watcher(run)).limit(CLIENTS).toList();
        watchers.forEach(watcher -> watcher.greeted.join());
        long resumed = System.nanoTime();
        run.command("{'type': 'resume'}");
        Thread.sleep(seconds * 1000L);
        run.command("{'type': 'cancel'}");
        watchers.forEach(watcher -> watcher.closed.join());

        long events = run.describe().required("lastSeq").asLong();
        double[] delays = watchers.stream()
                .flatMap(watcher -> watcher.arrivals.stream())
                .filter(arrival -> arrival.tick > 0)
                .mapToDouble(arrival -> (arrival.nanos - resumed) / 1e6 - arrival.tick * MILLISECONDS_A_TICK)
                .toArray();
        return "%d of %d clients got all %d events in order; %.2f%% within 100 ms; %s; %.1f frames a second each"
                .formatted(
                        watchers.stream()
                                .filter(watcher -> watcher.inOrder == events && watcher.arrivals.size() == events)
                                .count(),
                        CLIENTS,
                        events,
                        100.0
                                * Arrays.stream(delays)
                                        .filter(delay -> delay <= 100)
                                        .count()
                                / delays.length,
                        BenchmarkServer.summary(delays),
                        watchers.stream()
                                        .mapToInt(watcher -> watcher.frames)
                                        .average()
                                        .orElseThrow()
                                / seconds);
    }

    private record Arrival(int tick, long nanos) {}

    private static final class Watcher implements WebSocket.Listener {
        final CompletableFuture<Void> greeted = new CompletableFuture<>();
        final CompletableFuture<Void> closed = new CompletableFuture<>();
        final List<Arrival> arrivals = new ArrayList<>();
        long inOrder;
        int frames;
        private final StringBuilder partial = new StringBuilder();

        Watcher(RunClient run) {
            Api.HTTP
                    .newWebSocketBuilder()
                    .buildAsync(run.api().webSocket(run.path() + "/stream?agents=boss"), this)
                    .join();
        }

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
            partial.append(text);
            if (last) {
                note(JsonMapper.shared().readTree(partial.toString()));
                partial.setLength(0);
            }
            socket.request(1);
            return null;
        }

        private void note(JsonNode message) {
            for (JsonNode event : message.path("events")) {
                arrivals.add(new Arrival(event.required("tick").asInt(), System.nanoTime()));
                inOrder += event.required("seq").asLong() == inOrder + 1 ? 1 : 0;
            }
            frames += message.has("frame") ? 1 : 0;
            if (message.has("simulation")) {
                greeted.complete(null);
            }
        }

        @Override
        public CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
            closed.complete(null);
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable error) {
            greeted.complete(null);
            closed.complete(null);
        }
    }
}
