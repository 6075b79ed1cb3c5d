package dev.thicket.server.database;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.backup.CommandResult;
import dev.thicket.server.settings.Settings;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What 0.1.0 read by guessing keeps its text and its revision's number. */
class StatedEncodingsTest {
    private static final int SCHEMA_OF_0_1_0 = 5;
    private static final int PIECE = 32 << 10;
    private static final Charset WESTERN = Charset.forName("windows-1252");
    private static final String TREE = "\n<root name=\"Zoë’s\"/>";
    private static final String LONG_TREE = TREE + " ".repeat(2 * PIECE);

    @SuppressWarnings("ArrayRecordComponent")
    private record Case(byte[] stored, byte[] migrated) {
        Case(byte[] stored, String migrated) {
            this(stored, migrated.getBytes(UTF_8));
        }

        Case(byte[] untouched) {
            this(untouched, untouched);
        }
    }

    private static final List<Case> REVISIONS = List.of(
            new Case(TREE.getBytes(WESTERN), TREE),
            new Case(LONG_TREE.getBytes(WESTERN), LONG_TREE),
            new Case("{\"note\": \"é\"}".getBytes(UTF_16LE), "{\"note\": \"é\"}"),
            new Case(declaring("UTF-8").getBytes(WESTERN), declaring("UTF-8")),
            new Case(("\ufeff" + declaring("UTF-8")).getBytes(UTF_16LE), declaring("UTF-8")),
            new Case(declaring("ISO-8859-1").getBytes(UTF_8), declaring("UTF-8")),
            new Case(declaring("utf-16").getBytes(UTF_8), declaring("UTF-8")),
            new Case(declaring("utf8").getBytes(UTF_8), declaring("UTF-8")),
            new Case(declaring("windows-1252").getBytes(WESTERN)),
            new Case(("\ufeff" + TREE).getBytes(UTF_16LE)),
            new Case(("\ufeff" + LONG_TREE).getBytes(UTF_8)));

    @TempDir
    Path folder;

    private static String declaring(String encoding) {
        return "<?xml version=\"1.0\" encoding=\"" + encoding + "\"?>" + TREE;
    }

    @Test
    void inADatabaseAndInItsBackup() throws Exception {
        String[] flags = Scratch.flags(folder);
        try (Database database = Database.open(Settings.read(flags))) {
            database.replace(empty -> {
                Migrations.applyThrough(SCHEMA_OF_0_1_0, empty);
                fill(JdbcClient.create(empty));
            });
        }
        Path backup = folder.resolve("old.backup");
        CommandResult.backup(backup, flags).succeeded();
        String[] elsewhere = Scratch.embedded(Files.createDirectory(folder.resolve("elsewhere")));
        CommandResult.restore(backup, elsewhere).succeeded();

        for (String[] database : List.of(flags, elsewhere)) {
            try (var now = new Scratch(database)) {
                for (int number = 0; number < REVISIONS.size(); number++) {
                    assertThat(revision(now.sql, number + 1))
                            .as("revision %d", number + 1)
                            .isEqualTo(REVISIONS.get(number).migrated());
                }
            }
        }
    }

    private static void fill(JdbcClient sql) {
        long project = Scratch.addProject(sql, "old");
        for (int number = 1; number <= REVISIONS.size(); number++) {
            byte[] bytes = REVISIONS.get(number - 1).stored();
            String digest = "digest" + number;
            sql.sql("""
                            insert into revision (project_id, kind, name, folded, number, latest, digest, size, saved_at)
                            values (?, 'trees', 'a.xml', 'a.xml', ?, ?, ?, ?, current_timestamp)""")
                    .params(project, number, number == REVISIONS.size(), digest, bytes.length)
                    .update();
            for (int from = 0; from < bytes.length; from += PIECE) {
                sql.sql(
                                from == 0
                                        ? "insert into content values (?, ?, ?)"
                                        : "insert into content_piece values (?, ?, " + from / PIECE + ", ?)")
                        .params(project, digest, Arrays.copyOfRange(bytes, from, Math.min(bytes.length, from + PIECE)))
                        .update();
            }
        }
    }

    private static byte[] revision(JdbcClient sql, int number) {
        var whole = new ByteArrayOutputStream();
        for (String query : List.of(
                "select bytes from content c join revision r on r.digest = c.digest where r.number = ?",
                "select bytes from content_piece c join revision r on r.digest = c.digest where r.number = ? order by c.number")) {
            sql.sql(query)
                    .param(number)
                    .query((row, index) -> row.getBytes(1))
                    .list()
                    .forEach(whole::writeBytes);
        }
        assertThat(sql.sql("select size from revision where number = ?")
                        .param(number)
                        .query(Integer.class)
                        .single())
                .isEqualTo(whole.size());
        return whole.toByteArray();
    }
}
