package dev.thicket.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** The embedded database's file: its size, its faults and who may read it. */
@Tag("long")
class EmbeddedFileTest {
    @TempDir
    Path folder;

    @AfterEach
    void stopWatching() {
        WatchedDisk.stopWatching();
    }

    @Test
    void itStaysInProportionToWhatIsSaved() throws IOException {
        WatchedDisk.watch(folder, (position, bytes) -> {});
        var random = new Random(1);
        try (Scratch scratch = open(folder)) {
            long project = scratch.addProject("one");
            for (int save = 0; save < 1000; save++) {
                scratch.addContent(project, new UUID(random.nextLong(), 0).toString(), new byte[6000]);
            }

            assertThat(Files.size(folder.resolve("thicket.mv.db"))).isLessThan(3 * 6_000_000);
        }
    }

    @Test
    void aSnapshotOutlastsTheReuseOfSpace() throws Exception {
        WatchedDisk.watch(folder, (position, bytes) -> {});
        try (Scratch scratch = open(folder)) {
            long project = scratch.addProject("one");
            for (int row = 0; row < 100; row++) {
                scratch.addContent(project, "old " + row, new byte[20_000]);
            }
        }
        // Opened anew, so that the rows are only in the file.
        try (Scratch scratch = open(folder);
                Connection snapshot = scratch.database.snapshot()) {
            JdbcClient then = JdbcClient.create(new SingleConnectionDataSource(snapshot, true));
            then.sql("select count(*) from project").query(Long.class).single();
            scratch.sql.sql("delete from content").update();
            for (int row = 0; row < 200; row++) {
                scratch.addContent(1, "new " + row, new byte[10_000]);
            }

            assertThat(then.sql("select sum(octet_length(bytes)) from content")
                            .query(Long.class)
                            .single())
                    .isEqualTo(2_000_000);
        }
    }

    @Test
    void itIsOpenedAgainAfterEachWriteThatFails() throws IOException {
        Queue<IOException> faults = new ArrayDeque<>();
        WatchedDisk.watch(folder, (position, bytes) -> {
            if (!faults.isEmpty()) {
                throw faults.remove();
            }
        });
        try (Scratch scratch = open(folder)) {
            for (String name : List.of("first", "second")) {
                scratch.addProject(name);
                faults.add(new IOException("No space left on device"));

                assertThatThrownBy(() -> scratch.addProject("refused"))
                        .matches(Outage::caused)
                        .satisfies(
                                failure -> assertThat(Outage.inWords(failure)).contains("disk is full"));
            }

            assertThat(scratch.projects()).containsExactly("first", "second");
        }
    }

    @Test
    void aNewFolderIsItsOwnersAlone() throws IOException {
        assumeTrue(Disk.isPosix(folder));
        Path data = folder.resolve("data");

        open(data).close();

        assertPrivate(data);
    }

    @Test
    void soIsOneThatWasLeftOpenAndTheCopyThatIsMigrated() throws Exception {
        assumeTrue(Disk.isPosix(folder));
        try (Scratch older = open(folder)) {
            older.database.replace(empty -> {
                assertThat(permissions(folder.resolve("thicket-unfinished.mv.db")))
                        .isEqualTo("rw-------");
                Migrations.applyThrough(5, empty);
            });
        }
        allow(folder, "rwxr-xr-x");
        allow(folder.resolve("thicket.mv.db"), "rw-r--r--");
        allow(folder.resolve("thicket.lock"), "rw-r--r--");

        open(folder).close();

        assertPrivate(folder);
    }

    @Test
    void aFolderThatHoldsOtherThingsStaysAsItIs() throws IOException {
        assumeTrue(Disk.isPosix(folder));
        allow(folder, "rwxr-xr-x");
        allow(Files.createFile(folder.resolve("index.html")), "rw-r--r--");

        open(folder).close();

        assertThat(permissions(folder)).isEqualTo("rwxr-xr-x");
        assertThat(permissions(folder.resolve("index.html"))).isEqualTo("rw-r--r--");
        assertThat(permissions(folder.resolve("thicket.mv.db"))).isEqualTo("rw-------");
    }

    private static Scratch open(Path data) {
        return new Scratch("--thicket.data-dir=" + data);
    }

    private static void assertPrivate(Path data) throws IOException {
        assertThat(permissions(data)).isEqualTo("rwx------");
        assertThat(permissions(data.resolve("thicket.mv.db"))).isEqualTo("rw-------");
        assertThat(permissions(data.resolve("thicket.lock"))).isEqualTo("rw-------");
    }

    private static void allow(Path file, String permissions) throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
    }

    private static String permissions(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }
}
