package dev.thicket.server.backup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.PackagedServer;
import dev.thicket.server.database.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** With {@code -Dthicket.megabytes=1024}, the jar moves a studio larger than its heap, and the times are printed. */
@EnabledIfSystemProperty(named = "thicket.megabytes", matches = "\\d+")
class LargeStudioIT {
    /** A recording's chunk that holds all the commands that a run may be given. Documents are stored in smaller pieces. */
    private static final int LARGEST_ROW = 2 << 20;

    private static final int USUAL_ROW = 8 << 10;

    @TempDir
    Path folder;

    @Test
    void itGoesThereAndBack() throws Exception {
        String[] first = Scratch.embedded(folder);
        String[] second = Scratch.flags(folder);
        fill(first, (long) Integer.getInteger("thicket.megabytes") << 20);

        run("backup", "first.backup", first);
        run("restore", "first.backup", second);
        run("backup", "second.backup", second);

        assertThat(Files.mismatch(folder.resolve("first.backup"), folder.resolve("second.backup")))
                .isEqualTo(-1);
        System.out.println("The file has " + (Files.size(folder.resolve("first.backup")) >> 20) + " MiB");
    }

    /** Half of it is in the largest rows that there can be. Like recordings, none of it compresses. */
    private static void fill(String[] database, long size) {
        var random = new Random(1);
        try (var scratch = new Scratch(database)) {
            long project = scratch.addProject("large");
            var transactions = new TransactionTemplate(new JdbcTransactionManager(scratch.pool));
            for (long filled = 0; filled < size; filled += LARGEST_ROW) {
                long start = filled;
                byte[] bytes = new byte[filled < size / 2 ? LARGEST_ROW : USUAL_ROW];
                transactions.executeWithoutResult(transaction -> {
                    for (long at = start; at < start + LARGEST_ROW; at += bytes.length) {
                        random.nextBytes(bytes);
                        scratch.addContent(project, "%012d".formatted(at), bytes.clone());
                    }
                });
            }
        }
    }

    private void run(String command, String file, String[] database) throws IOException {
        long start = System.nanoTime();
        String[] args =
                Stream.concat(Stream.of(command, file), Stream.of(database)).toArray(String[]::new);
        try (var process = new PackagedServer(folder, args)) {
            String said = process.awaitOutput(Pattern.compile("((Backed up|Restored) .*)"));
            System.out.printf("%.1f s: %s%n", (System.nanoTime() - start) / 1e9, said);
        }
    }
}
