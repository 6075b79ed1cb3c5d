package dev.thicket.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.batch.BatchClient;
import dev.thicket.server.project.folder.Zip;
import dev.thicket.server.simulation.RunClient;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * The server is killed at random moments while it saves, imports, runs and plays batches. What is asserted holds for any
 * moment. {@code -Dthicket.kills=20} does it more often.
 */
class KilledServerIT {
    private static final int KILLS = Integer.getInteger("thicket.kills", 2);
    private static final int MOST_MILLIS_TO_LIVE = 3000;
    private static final int MOST_MILLIS_TO_START = 8000;
    private static final String DUELS = "{'scenario': 'duel', 'runs': 40}";

    private final Random random = new Random(Long.getLong("thicket.seed", 1));
    private final List<Writer> writers =
            List.of(Writer.saving("first"), Writer.saving("second"), Writer.importing("imported"));
    private final Runner runner = new Runner();
    private final Map<String, Integer> countedByBatch = new LinkedHashMap<>();

    @Test
    void nothingAcknowledgedIsLostAndNothingIsHalfDone(@TempDir Path folder) throws Exception {
        String[] flags = TestDatabase.fresh()
                .flags("--thicket.batches.threads=1", "--thicket.batches.heartbeat=2s", "--thicket.runs.keep=10000");
        for (int kills = 0; kills <= KILLS; kills++) {
            if (kills % 5 == 0 && kills < KILLS) {
                try (var starting = new PackagedServer(folder, flags)) {
                    Thread.sleep(random.nextInt(MOST_MILLIS_TO_START));
                }
            }
            try (var server = new PackagedServer(folder, flags)) {
                Api api = server.api();
                if (kills == 0) {
                    Practice.install(api);
                    writers.forEach(writer -> writer.begin(api));
                }
                findEverything(api);
                if (kills < KILLS) {
                    killAtWork(server, api);
                } else {
                    finishTheBatches(api);
                }
            }
        }
        System.out.printf(
                "%d kills at work lost none of %s, %d runs and %d batches%n",
                KILLS, writers, runner.started.size(), countedByBatch.size());
    }

    private void killAtWork(PackagedServer server, Api api) throws InterruptedException {
        runner.leaveOnePaused(api);
        BatchClient batch = BatchClient.start(api, Practice.PATH, DUELS);
        List<Runnable> jobs = new ArrayList<>();
        writers.forEach(writer -> jobs.add(() -> writer.write(api)));
        jobs.add(() -> runner.playOne(api));
        jobs.add(() -> countedByBatch.put(batch.id(), batch.count(0).done()));
        var begun = new CountDownLatch(jobs.size());
        List<CompletableFuture<Void>> working = jobs.stream()
                .map(job -> CompletableFuture.runAsync(
                        () -> repeatUntilCutOff(job, begun), task -> new Thread(task).start()))
                .toList();
        begun.await();
        Thread.sleep(random.nextInt(MOST_MILLIS_TO_LIVE));
        working.forEach(job -> {
            if (job.isDone()) {
                job.join();
                throw new AssertionError("The server hung up before it was killed");
            }
        });
        server.kill();
        working.forEach(CompletableFuture::join);
    }

    private static void repeatUntilCutOff(Runnable job, CountDownLatch begun) {
        try {
            job.run();
        } finally {
            begun.countDown();
        }
        try {
            while (true) {
                job.run();
            }
        } catch (UncheckedIOException killed) {
            // The request in flight may or may not have been committed.
        }
    }

    private void findEverything(Api api) {
        assertThat(api.get("/projects").each("name"))
                .containsExactly("first", "imported", "practice", "samples", "second");
        writers.forEach(writer -> writer.findEveryWrite(api));
        runner.findEveryRun(api);
        countedByBatch.forEach(
                (id, counted) -> assertThat(new BatchClient(api, id).done()).isGreaterThanOrEqualTo(counted));
    }

    private void finishTheBatches(Api api) {
        BatchClient.Results undisturbed =
                BatchClient.start(api, Practice.PATH, DUELS).finish().results();
        assertThat(countedByBatch.keySet())
                .hasSize(KILLS)
                .allSatisfy(id ->
                        assertThat(new BatchClient(api, id).finish().results()).isEqualTo(undisturbed));
    }

    /** Changes all the documents of its project in each request, and gives them the request's number as their note. */
    private static final class Writer {
        private final String name;
        private final int documents;
        private final boolean imports;
        private int acknowledged;
        private int checked;

        private Writer(String name, int documents, boolean imports) {
            this.name = name;
            this.documents = documents;
            this.imports = imports;
        }

        static Writer saving(String name) {
            return new Writer(name, 2, false);
        }

        static Writer importing(String name) {
            return new Writer(name, 30, true);
        }

        void begin(Api api) {
            api.post("/projects", "{\"name\": \"" + name + "\"}").expect(201);
            write(api);
        }

        void write(Api api) {
            var zip = new Zip();
            List<String> changes = new ArrayList<>();
            for (int document = 0; document < documents; document++) {
                String content = "{\"note\": \"%s\"}".formatted(note(document, acknowledged + 1));
                zip.with("forests/" + document + ".json", content);
                changes.add("{\"op\": \"put\", \"document\": \"forests/%d\", \"content\": %s}"
                        .formatted(document, content));
            }
            Reply reply = imports
                    ? api.send("POST", "/projects/" + name + "/imports", zip.bytes(), "Content-Type", "application/zip")
                    : api.post("/projects/" + name + "/changes", "{\"changes\": " + changes + "}");
            reply.expect(200);
            acknowledged++;
        }

        void findEveryWrite(Api api) {
            String forests = "/projects/" + name + "/forests";
            List<String> latest = api.get(forests).each("revision");
            int stored = Integer.parseInt(latest.get(0));
            assertThat(latest).hasSize(documents).containsOnly(latest.get(0));
            assertThat(stored).isBetween(acknowledged, acknowledged + 1);
            for (int write = Math.max(1, checked); write <= stored; write++) {
                // The last write is the one that the kill may have touched.
                for (int document = write == stored ? 0 : documents - 1; document < documents; document++) {
                    assertThat(api.get(forests + "/" + document + "?revision=" + write)
                                    .expect(200)
                                    .json()
                                    .required("note")
                                    .asString())
                            .isEqualTo(note(document, write));
                }
            }
            acknowledged = stored;
            checked = stored;
        }

        private static String note(int document, int write) {
            return document + " of " + write;
        }

        @Override
        public String toString() {
            return acknowledged + (imports ? " imports" : " saves");
        }
    }

    /** Plays one run after another, as fast as they go. */
    private static final class Runner {
        private final Set<String> started = new LinkedHashSet<>();
        private final Set<String> checked = new HashSet<>();
        private final Map<String, JsonNode> seenToEnd = new HashMap<>();
        private RunClient paused;

        void leaveOnePaused(Api api) {
            paused = RunClient.start(api, Practice.PATH, "{'scenario': 'duel', 'seed': 0, 'paused': true}");
            started.add(paused.id());
        }

        void playOne(Api api) {
            RunClient run = RunClient.start(
                    api, Practice.PATH, "{'scenario': 'duel', 'speed': 'max', 'seed': " + started.size() + "}");
            started.add(run.id());
            seenToEnd.put(run.id(), run.reach("finished").describe());
        }

        void findEveryRun(Api api) {
            List<String> stored =
                    api.get(Practice.PATH + "/simulations?limit=1000").each("id");
            assertThat(stored).containsAll(started);
            stored.stream().filter(checked::add).forEach(id -> assertWhole(new RunClient(api, id)));
            seenToEnd.forEach(
                    (id, seen) -> assertThat(new RunClient(api, id).describe()).isEqualTo(seen));
            if (paused != null) {
                JsonNode cutShort = new RunClient(api, paused.id()).describe();
                assertThat(cutShort.required("status").asString()).isEqualTo("interrupted");
                assertThat(cutShort.required("reason").asString()).isEqualTo("serverStopped");
            }
        }

        private static void assertWhole(RunClient run) {
            JsonNode described = run.describe();
            List<JsonNode> events = run.events();
            boolean hasItsEnd =
                    events.get(events.size() - 1).required("type").asString().equals("simulation.ended");
            assertThat(described.required("status").asString()).isEqualTo(hasItsEnd ? "finished" : "interrupted");
            assertThat(events)
                    .map(event -> event.required("seq").asLong())
                    .isEqualTo(LongStream.rangeClosed(
                                    1, described.required("lastSeq").asLong())
                            .boxed()
                            .toList());
            run.get("/frames/" + described.required("tick")).expect(200);
        }
    }
}
