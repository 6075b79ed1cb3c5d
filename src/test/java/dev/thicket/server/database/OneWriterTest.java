package dev.thicket.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

class OneWriterTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            insert into milestone values ('first')   | true
            delete from project                      | false
            select id from project for update        | true
            """)
    void aWriterWaitsForTheTransactionBeforeItButAReaderDoesNot(String first, boolean commits) throws Exception {
        try (var scratch = new Scratch(Scratch.embedded(folder));
                Connection earlier = scratch.pool.getConnection();
                Statement statement = earlier.createStatement()) {
            scratch.addProject("kept");
            earlier.setAutoCommit(false);
            statement.execute(first);

            var write = new FutureTask<>(() ->
                    scratch.sql.sql("insert into milestone values ('second')").update());
            var writer = new Thread(write);
            writer.start();
            await().atMost(Duration.ofSeconds(50)).until(() -> write.isDone() || isWaitingForItsTurn(writer));

            assertThat(write).isNotDone();
            assertThat(CompletableFuture.supplyAsync(scratch::projects).get()).containsExactly("kept");
            if (commits) {
                earlier.commit();
            } else {
                earlier.rollback();
            }
            assertThat(write.get()).isOne();
        }
    }

    /**
     * A copy of the file, made while transactions overlap, is what a kill at that moment would leave. With
     * {@code -Dthicket.unguarded=true} the writers bypass {@link OneWriter}, which shows the fault that it prevents.
     */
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

    private static final int IMAGES_A_ROUND = 50;
    private static final int WRITERS = 4;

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
                Path image = Files.createTempDirectory(folder, "image");
                size = Files.size(Files.copy(live.resolve("thicket.mv.db"), image.resolve("thicket.mv.db")));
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
        var source = new DriverManagerDataSource(
                "jdbc:h2:" + image.resolve("thicket") + ";MAX_COMPACT_TIME=0", "thicket", "");
        return JdbcClient.create(source).sql("""
                        select every(generation = (select count(bytes) from content use index () where project_id = p.id)
                                 and generation = (select count(*) from content where project_id = p.id))
                        from project p""").query(Boolean.class).single();
    }

    private static boolean isWaitingForItsTurn(Thread thread) {
        return Stream.of(thread.getStackTrace())
                        .anyMatch(frame -> frame.getMethodName().equals("takeTurn"))
                && thread.getState() == Thread.State.TIMED_WAITING;
    }
}
