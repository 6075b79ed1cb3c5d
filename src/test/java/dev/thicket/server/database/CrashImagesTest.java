package dev.thicket.server.database;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The power is cut, in a model of a disk: of the blocks that were written since the last sync, each has arrived or not,
 * by chance. A kill is the case in which all have. {@code -Dthicket.images=500} cuts it more often.
 */
@Tag("long")
class CrashImagesTest {
    private static final int IMAGES = Integer.getInteger("thicket.images", 60);
    private static final int BLOCK = 4096;

    /** Enough that space is being reused, and the file has been packed. */
    private static final int COMMITS_BEFORE = 100;

    @TempDir
    Path folder;

    private final AtomicInteger answered = new AtomicInteger();
    private final Cache disk = new Cache();

    @AfterEach
    void stopWatching() {
        WatchedDisk.stopWatching();
    }

    /** Once space is reused, a header that leads to an older commit than the last would lose some. */
    @Test
    void everyAnsweredCommitSurvives() throws IOException {
        writeUntilAllImagesAreTaken(1);
    }

    @Test
    void noTransactionSurvivesInPartThoughSeveralWriteAtOnce() throws IOException {
        writeUntilAllImagesAreTaken(4);
    }

    private void writeUntilAllImagesAreTaken(int writers) throws IOException {
        Path live = Files.createDirectory(folder.resolve("live"));
        new Scratch("--thicket.data-dir=" + live).close();
        disk.safe = Files.readAllBytes(live.resolve("thicket.mv.db"));
        WatchedDisk.watch(live, disk);
        try (var scratch = new Scratch("--thicket.data-dir=" + live)) {
            Stream.iterate(0, writer -> writer + 1)
                    .limit(writers)
                    .map(writer ->
                            CompletableFuture.runAsync(() -> write(scratch, writer), task -> new Thread(task).start()))
                    .toList()
                    .forEach(CompletableFuture::join);
        }

        assertThat(disk.faults).isEmpty();
    }

    /** Each transaction adds two rows, drops one that is large, and counts itself. */
    private void write(Scratch scratch, int writer) {
        var random = new Random(writer);
        var transactions = new TransactionTemplate(new JdbcTransactionManager(scratch.pool));
        long project = scratch.addProject("writer-" + writer);
        for (int commit = 0; disk.images.get() < IMAGES; commit++) {
            String name = Integer.toString(commit);
            byte[] bytes = new byte[random.nextInt(30_000)];
            Arrays.fill(bytes, (byte) 7);
            transactions.executeWithoutResult(transaction -> {
                scratch.sql
                        .sql("delete from content where project_id = ? and digest like 'large%'")
                        .param(project)
                        .update();
                scratch.addContent(project, "large " + name, bytes);
                scratch.addContent(project, name, new byte[] {7});
                scratch.sql
                        .sql("update project set generation = generation + 1 where id = ?")
                        .param(project)
                        .update();
            });
            answered.incrementAndGet();
        }
    }

    private void check(byte[] image, int commits) throws IOException {
        Files.write(folder.resolve("image.mv.db"), image);
        try (var source = new SingleConnectionDataSource(
                "jdbc:h2:" + folder.resolve("image") + ";MAX_COMPACT_TIME=0", "thicket", "", true)) {
            JdbcClient sql = JdbcClient.create(source);
            assertThat(sql.sql("select sum(generation) from project")
                            .query(Integer.class)
                            .single())
                    .isGreaterThanOrEqualTo(commits);
            assertThat(sql.sql("""
                            select every(generation + sign(generation)
                                    = (select count(bytes) from content use index () where project_id = p.id)
                                and generation + sign(generation) = (select count(*) from content where project_id = p.id))
                            from project p""").query(Boolean.class).single()).isTrue();
            assertThat(sql.sql("select bytes from content")
                            .query((row, number) -> row.getBytes(1))
                            .list())
                    .allMatch(bytes -> new String(bytes, ISO_8859_1).chars().allMatch(each -> each == 7));
        }
    }

    /** What lies between the operating system and the disk. */
    private final class Cache implements WatchedDisk.Watcher {
        @SuppressWarnings("ArrayRecordComponent") // never compared
        private record Block(int position, byte[] bytes) {}

        final List<Throwable> faults = new ArrayList<>();
        final AtomicInteger images = new AtomicInteger();
        byte[] safe;
        private final List<Block> unsynced = new ArrayList<>();
        private final Random random = new Random(1);

        @Override
        public synchronized void write(long position, byte[] bytes) {
            for (int from = 0; from < bytes.length; from += BLOCK) {
                unsynced.add(new Block(
                        (int) position + from, Arrays.copyOfRange(bytes, from, Math.min(bytes.length, from + BLOCK))));
            }
            int commits = answered.get();
            if (commits >= COMMITS_BEFORE && images.getAndIncrement() < IMAGES) {
                int arrivingPercent = random.nextBoolean() ? 100 : 70;
                List<Block> arrived = unsynced.stream()
                        .filter(block -> random.nextInt(100) < arrivingPercent)
                        .toList();
                try {
                    check(with(arrived), commits);
                } catch (AssertionError | RuntimeException | IOException fault) {
                    faults.add(fault);
                }
            }
        }

        @Override
        public synchronized void sync() {
            safe = with(unsynced);
            unsynced.clear();
        }

        @Override
        public synchronized void truncate(long size) {
            safe = Arrays.copyOf(safe, (int) size);
        }

        private byte[] with(List<Block> blocks) {
            int end = blocks.stream()
                    .mapToInt(block -> block.position + block.bytes.length)
                    .reduce(safe.length, Math::max);
            byte[] image = Arrays.copyOf(safe, end);
            blocks.forEach(block -> System.arraycopy(block.bytes, 0, image, block.position, block.bytes.length));
            return image;
        }
    }
}
