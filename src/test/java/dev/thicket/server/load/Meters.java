package dev.thicket.server.load;

import static org.awaitility.Awaitility.await;

import dev.thicket.server.Api;
import dev.thicket.server.simulation.RunClient;

/** A server's metrics, as Prometheus scrapes them. */
record Meters(Api admin) {
    /** The sum of the series whose name and labels start so, or 0 if there is none. */
    double read(String series) {
        return admin.get(admin.url("/actuator/prometheus"), "Accept", "text/plain")
                .expect(200)
                .text()
                .lines()
                .filter(line -> line.startsWith(series + " ") || line.startsWith(series + "{"))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' ') + 1)))
                .sum();
    }

    void reach(String series, double value) {
        await(series).atMost(RunClient.PATIENCE).until(() -> read(series), now -> now == value);
    }
}
