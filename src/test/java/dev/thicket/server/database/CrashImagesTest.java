package dev.thicket.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** A copy of H2's file, made while it is open, is what a kill at that moment would leave. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It cannot copy a locked file")
class CrashImagesTest {
    private static final int IMAGES_A_ROUND = 50;
    private static final int WRITERS = 4;

    @TempDir
    Path folder;

    /** H2 2.5.252 fails this: once it reuses space, its file's header can lead to an older commit than the last. */
    @Test
    void everyCommitIsInTheFileAtOnce() throws IOException {
        Path live = folder.resolve("live");
        var random = new Random(1);
        try (var scratch = new Scratch("--thicket.data-dir=" + live)) {
            scratch.sql.sql("set retention_time 0").update();
            long project = scratch.addProject("one");
            scratch.addContent(project, "", new byte[0]);
            for (int commit = 0; commit < 60; commit++) {
                byte[] bytes = new byte[random.nextInt(40_000)];
                scratch.sql
                        .sql("update content set digest = ?, bytes = ?")
                        .params("commit " + commit, bytes)
                        .update();

                assertThat(open(imageOf(live))
                                .sql("select digest from content")
                                .query(String.class)
                                .single())
                        .isEqualTo("commit " + commit);
            }
        }
    }

    /** With {@code -Dthicket.unguarded=true} the writers bypass {@link OneWriter}, to judge whether H2 still needs it. */
    @Test
    @EnabledIfSystemProperty(named = "thicket.images", matches = "\\d+")
    void noCopyOfTheFileHoldsPartOfATransaction() throws Exception {
        int images = Integer.getInteger("thicket.images");
        int broken = 0;
        for (int taken = 0; taken < images; taken += IMAGES_A_ROUND) {
            for (Path image : imagesOfARound()) {
                broken += isWhole(image) ? 0 : 1;
                Files.delete(image.resolve("thicket.mv.db"));
            }
        }
        assertThat(broken)
                .as("images, of %d, that hold part of a transaction", images)
                .isZero();
    }

    /** A round is short, because after 45 seconds H2 starts to overwrite its file, and a copy is then no longer exact. */
    private List<Path> imagesOfARound() throws Exception {
        Path live = folder.resolve(UUID.randomUUID().toString());
        List<Path> images = new ArrayList<>();
        var done = new AtomicBoolean();
        try (var scratch = new Scratch("--thicket.data-dir=" + live);
                var unguarded = new HikariDataSource(scratch.pool)) {
            DataSource source = Boolean.getBoolean("thicket.unguarded") ? unguarded : scratch.pool;
            List<CompletableFuture<Void>> writers = new ArrayList<>();
            for (int writer = 0; writer < WRITERS; writer++) {
                long project = scratch.addProject("writer-" + writer);
                writers.add(CompletableFuture.runAsync(
                        () -> write(source, project, done), task -> new Thread(task).start()));
            }
            for (long size = 0; images.size() < IMAGES_A_ROUND; ) {
                long before = size;
                await().pollInterval(Duration.ofMillis(1))
                        .until(() -> Files.size(live.resolve("thicket.mv.db")) > before);
                Path image = imageOf(live);
                size = Files.size(image.resolve("thicket.mv.db"));
                images.add(image);
            }
            done.set(true);
            writers.forEach(CompletableFuture::join);
        }
        Files.delete(live.resolve("thicket.mv.db"));
        return images;
    }

    private static void write(DataSource source, long project, AtomicBoolean done) {
        JdbcClient sql = JdbcClient.create(source);
        var transactions = new TransactionTemplate(new JdbcTransactionManager(source));
        while (!done.get()) {
            transactions.executeWithoutResult(transaction -> {
                for (int row = 0; row < 3; row++) {
                    sql.sql("insert into content values (?, ?, X'00')")
                            .params(project, UUID.randomUUID().toString())
                            .update();
                }
                sql.sql("update project set generation = generation + 3 where id = ?")
                        .param(project)
                        .update();
            });
        }
    }

    private static boolean isWhole(Path image) {
        return open(image).sql("""
                        select every(generation = (select count(bytes) from content use index () where project_id = p.id)
                                 and generation = (select count(*) from content where project_id = p.id))
                        from project p""").query(Boolean.class).single();
    }

    private Path imageOf(Path live) throws IOException {
        Path image = Files.createTempDirectory(folder, "image");
        Files.copy(live.resolve("thicket.mv.db"), image.resolve("thicket.mv.db"));
        return image;
    }

    private static JdbcClient open(Path image) {
        return JdbcClient.create(new DriverManagerDataSource(
                "jdbc:h2:" + image.resolve("thicket") + ";MAX_COMPACT_TIME=0", "thicket", ""));
    }
}
