package dev.thicket.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    private static boolean isWaitingForItsTurn(Thread thread) {
        return Stream.of(thread.getStackTrace())
                        .anyMatch(frame -> frame.getMethodName().equals("takeTurn"))
                && thread.getState() == Thread.State.TIMED_WAITING;
    }
}
