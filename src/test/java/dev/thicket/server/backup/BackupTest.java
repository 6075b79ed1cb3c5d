package dev.thicket.server.backup;

import static dev.thicket.server.backup.CommandResult.backup;
import static dev.thicket.server.backup.CommandResult.restore;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.thicket.server.database.Database;
import dev.thicket.server.database.PlainFailure;
import dev.thicket.server.database.Scratch;
import dev.thicket.server.settings.Settings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** With PostgreSQL at hand, {@link Scratch#flags} is there, so these also move between the two databases. */
@Tag("long")
class BackupTest {
    /** A backup from when there was only the first migration. */
    private static final String OLDEST = """
            {"thicketBackup":1,"schema":1}
            {"table":"milestone","columns":["name"]}
            ["samples"]
            {"table":"project","columns":["id","name","generation","created_at","updated_at"]}
            [41,"forêt 森",1,"2024-03-30T20:30:00.123456Z","2024-03-30T20:30:00Z"]
            {"table":"content","columns":["project_id","digest","bytes"]}
            [41,"d","AP8="]
            {"table":"revision","columns":["id","project_id","kind","name","folded","number","latest","digest","size","saved_at","author"]}
            [7,41,"forests","A","a",1,true,"d",2,"2024-03-30T20:30:00Z",null]
            {"end":4}
            """;

    @TempDir
    Path folder;

    private int files;

    @Test
    void everyValueSurvivesTheWayThereAndBack() throws IOException {
        String[] first = Scratch.embedded(folder);
        String text = "'\"\\\r\n\t森🌲 ";
        byte[] bytes = noise(3 << 20);
        try (var scratch = new Scratch(first)) {
            scratch.addContent(scratch.addProject(text), "large", bytes);
            scratch.addContent(scratch.addProject("empty"), "none", new byte[0]);
            scratch.sql
                    .sql("""
                    insert into run (id, project, scenario, linked, seed, tick_rate, pinnings, format_version, engine_version,
                        started_at, pinned, restored, status, speed, tick, last_seq)
                    select ?, name, '', true, ?, 60, ?, 1, '1', created_at, false, true, 'PAUSED', ?, 0, 0 from project where name = 'empty'""")
                    .params(new UUID(-1, 2), Long.MAX_VALUE, text, 0.1 + 0.2)
                    .update();
        }
        Path original = backUp(first);
        String[] second = Scratch.flags(folder);
        String[] third = Scratch.embedded(folder);

        assertThat(restore(original, second).succeeded()).contains("2 projects, 0 revisions, 1 run, 0 batches");
        restore(backUp(second), third).succeeded();

        assertThat(lines(backUp(third))).isEqualTo(lines(original));
        try (var moved = new Scratch(second)) {
            assertThat(moved.projects()).containsExactly(text, "empty");
            assertThat(moved.sql
                            .sql("select bytes from content order by digest")
                            .query((row, number) -> row.getBytes(1))
                            .list())
                    .containsExactly(bytes, new byte[0]);
            assertThat(moved.sql
                            .sql("select id, seed, pinnings, speed, winner from run")
                            .query()
                            .singleRow()
                            .values())
                    .containsExactly(new UUID(-1, 2), Long.MAX_VALUE, text, 0.1 + 0.2, null);
            assertThat(moved.sql
                            .sql("select started_at from run")
                            .query(OffsetDateTime.class)
                            .single())
                    .isEqualTo("2024-03-30T20:30:00.123456Z");
        }
    }

    @Test
    void anOlderBackupIsMigratedAndNewRowsAreNumberedAfterItsOwn() throws IOException {
        String[] flags = Scratch.flags(folder);

        restore(file(gzip(OLDEST)), flags).succeeded();

        assertThat(lines(backUp(flags))).contains("{\"table\":\"batch_tally\"", "[41,\"d\",\"AP8=\"]");
        try (var restored = new Scratch(flags)) {
            assertThat(restored.addProject("next")).isEqualTo(42);
        }
    }

    @Test
    void itHoldsOneMomentThoughTheDatabaseChangesMeanwhile() throws Exception {
        try (var scratch = new Scratch(Scratch.flags(folder))) {
            // Enough that some of it is written out before the table of runs is read.
            scratch.addContent(scratch.addProject("before"), "large", noise(1 << 20));
            scratch.sql.sql("""
                    insert into scheduled_tasks (task_name, task_instance, execution_time, picked, version)
                    select name, 'task', created_at, false, 1 from project""").update();
            var out = new ByteArrayOutputStream() {
                boolean changed;

                @Override
                public synchronized void write(byte[] bytes, int from, int length) {
                    super.write(bytes, from, length);
                    if (size() > 1000 && !changed) {
                        changed = true;
                        scratch.sql.sql("delete from scheduled_tasks").update();
                    }
                }
            };

            BackupWriter.write(scratch.database, out);

            assertThat(out.changed).isTrue();
            assertThat(lines(file(out.toByteArray()))).contains("[\"before\",\"task\"");
        }
    }

    @Test
    void aStudioIsReplacedOnlyWhenThatIsAskedFor() throws IOException {
        String[] flags = studioWith("mine");
        Path backup = file(gzip(OLDEST));

        assertThat(restore(backup, flags).refused()).contains("already a studio", "--replace");
        assertProjects(flags, "mine");

        restore(backup, flags, "--replace").succeeded();
        assertProjects(flags, "forêt 森");
    }

    @Test
    void aTokenThatTheReplacedStudioHasRevokedStaysRevoked() {
        String[] flags = studioWith("mine");
        try (var scratch = new Scratch(flags)) {
            scratch.sql.sql("""
                    insert into account (name, folded, password, admin, created_at)
                    select 'ada', 'ada', '', true, created_at from project""").update();
            for (String digest : List.of("kept", "revoked")) {
                scratch.sql.sql("""
                        insert into credential (id, account_id, kind, name, digest, created_at)
                        select ?, id, 'TOKEN', '', ?, created_at from account""").params(UUID.randomUUID(), digest).update();
            }
        }
        Path backup = backUp(flags);
        try (var scratch = new Scratch(flags)) {
            scratch.sql.sql("delete from credential where digest = 'revoked'").update();
        }
        String[] another = studioWith("theirs");

        restore(backup, flags, "--replace").succeeded();
        restore(backup, another, "--replace").succeeded();

        assertThat(tokens(flags)).containsExactly("kept");
        assertThat(tokens(another)).containsExactly("kept", "revoked");
    }

    @Test
    void aDamagedStudioIsReplaced() throws IOException {
        Files.writeString(folder.resolve("thicket.mv.db"), "not a database ".repeat(1000));
        String[] flags = {"--thicket.data-dir=" + folder};

        restore(file(gzip(OLDEST)), flags, "--replace").succeeded();

        assertProjects(flags, "forêt 森");
    }

    @Test
    void aStudioInUseIsNotReplaced() throws IOException {
        String[] flags = studioWith("mine");
        try (Database database = Database.open(Settings.read(flags));
                var pool = database.newPool()) {
            JdbcClient.create(pool).sql("select 1").query(Integer.class).single();

            assertThat(restore(file(gzip(OLDEST)), flags, "--replace").refused())
                    .containsIgnoringCase("another Thicket");
        }
        assertProjects(flags, "mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "thicketBackup":1 | "thicketBackup":2 | newer Thicket: it has format 2
            "schema":1        | "schema":999      | newer Thicket: it has schema version 999
            [7,41,            | [7,40,            | refused a row of the table revision
            ,null]            | ]                 | does not fit its columns
            ,true,            | ,"yes",           | cannot be read
            "author"          | "editor"          | has no column "editor"
            "end":4           | "end":5           | rows are missing
            {"end":4}         | ''                | ends too soon
            """)
    void aRestoreThatFailsLateChangesNothing(String sound, String faulty, String message) throws IOException {
        String[] flags = studioWith("mine");

        assertThat(restore(file(gzip(OLDEST.replace(sound, faulty))), flags, "--replace")
                        .refused())
                .contains(message, "Nothing was changed");

        assertProjects(flags, "mine");
    }

    /** The gzip is made by hand and not compressed, so that every bit after its header has a meaning. */
    @Test
    void aFileThatIsCutShortOrHasAnyByteWrongIsRefused() throws IOException {
        byte[] header = {0x1f, (byte) 0x8b, 8, 0, 0, 0, 0, 0, 0, 0, 1};
        byte[] lines = OLDEST.getBytes(UTF_8);
        var checksum = new CRC32();
        checksum.update(lines);
        byte[] sound = ByteBuffer.allocate(header.length + lines.length + 12)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(header)
                .putShort((short) lines.length)
                .putShort((short) ~lines.length)
                .put(lines)
                .putInt((int) checksum.getValue())
                .putInt(lines.length)
                .array();
        new BackupFile(file(sound)).verify();

        for (int at = 0; at < sound.length; at++) {
            assertDamaged(Arrays.copyOf(sound, at));
        }
        for (int at = header.length; at < sound.length; at++) {
            byte[] damaged = sound.clone();
            damaged[at] ^= (byte) (1 << (at % 8));
            assertDamaged(damaged);
        }
    }

    private void assertDamaged(byte[] bytes) throws IOException {
        assertThatThrownBy(new BackupFile(Files.write(folder.resolve("damaged"), bytes))::verify)
                .isInstanceOf(PlainFailure.class)
                .hasMessageMatching(".*(is damaged|is not a backup).*");
    }

    @Test
    void aBackupThatWasUnpackedOnItsWayIsStillOne() throws IOException {
        String[] flags = Scratch.flags(folder);

        restore(file(OLDEST.replace("\n", "\r\n").getBytes(UTF_8)), flags).succeeded();

        assertProjects(flags, "forêt 森");
    }

    @Test
    void someoneElsesTableDoesNotSpoilABackup() throws IOException {
        String[] flags = studioWith("mine");
        try (var scratch = new Scratch(flags)) {
            scratch.sql
                    .sql("create table notes as select name, 1.5 as weight from project")
                    .update();
        }

        assertThat(restore(backUp(flags), Scratch.flags(folder)).succeeded())
                .contains("Passed over the table notes", "1 project");
    }

    @Test
    void mistakesGetPlainMessages() throws IOException {
        String[] flags = studioWith("mine");
        Path taken = file("precious".getBytes(UTF_8));

        assertThat(backup(taken, flags).refused()).contains("already a file", "--replace");
        assertThat(taken).hasContent("precious");
        assertThat(backup(folder, flags, "--replace").refused()).contains("is a folder");
        assertThat(backup(folder.resolve("no/such"), flags).refused()).contains("Cannot write");
        assertThat(backup(folder.resolve("new"), Scratch.flags(folder)).refused())
                .contains("nothing to back up");
        assertThat(backup(folder.resolve("new"), flags, "--thicket.datadri=x").refused())
                .contains("Did you mean thicket.data-dir");
        assertThat(restore(folder.resolve("new"), Scratch.flags(folder)).refused())
                .contains("There is no file");
        assertThat(restore(taken, Scratch.flags(folder)).refused()).contains("is not a backup");
        backup(taken, flags, "--replace").succeeded();
    }

    @Test
    void onlyItsOwnerCanReadIt() throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));

        assertThat(Files.getPosixFilePermissions(backUp(studioWith("mine"))))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    private String[] studioWith(String project) {
        String[] flags = Scratch.flags(folder);
        try (var scratch = new Scratch(flags)) {
            scratch.addProject(project);
        }
        return flags;
    }

    private static void assertProjects(String[] flags, String... names) {
        try (var scratch = new Scratch(flags)) {
            assertThat(scratch.projects()).containsExactly(names);
        }
    }

    private static List<String> tokens(String[] flags) {
        try (var scratch = new Scratch(flags)) {
            return scratch.sql
                    .sql("select digest from credential order by digest")
                    .query(String.class)
                    .list();
        }
    }

    private Path backUp(String[] flags) {
        Path file = folder.resolve("backup-" + files++);
        backup(file, flags).succeeded();
        return file;
    }

    private Path file(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("backup-" + files++), bytes);
    }

    private static String lines(Path backup) throws IOException {
        try (var content = new GZIPInputStream(Files.newInputStream(backup))) {
            return new String(content.readAllBytes(), UTF_8);
        }
    }

    private static byte[] gzip(String lines) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            out.write(lines.getBytes(UTF_8));
        }
        return packed.toByteArray();
    }

    private static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        new Random(1).nextBytes(bytes);
        return bytes;
    }
}
