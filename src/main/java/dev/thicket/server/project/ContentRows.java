package dev.thicket.server.project;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Optional;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A document's bytes in the database: the first piece in {@code content}, and any others in {@code content_piece}. */
final class ContentRows {
    /** Stored data depends on it: a first piece of any other length is the whole. */
    private static final int PIECE = 32 << 10;

    private final JdbcClient database;

    ContentRows(JdbcClient database) {
        this.database = database;
    }

    /** The caller holds the project's lock. */
    void addIfAbsent(long project, String digest, byte[] bytes) {
        boolean present = database.sql("select 1 from content where project_id = ? and digest = ?")
                .params(project, digest)
                .query(Integer.class)
                .optional()
                .isPresent();
        if (present) {
            return;
        }
        database.sql("insert into content (project_id, digest, bytes) values (?, ?, ?)")
                .params(project, digest, piece(bytes, 0))
                .update();
        for (int number = 1; number * PIECE < bytes.length; number++) {
            database.sql("insert into content_piece (project_id, digest, number, bytes) values (?, ?, ?, ?)")
                    .params(project, digest, number, piece(bytes, number))
                    .update();
        }
    }

    /** Empty if the project has been deleted, even midway. */
    Optional<byte[]> find(long project, String digest) {
        Optional<byte[]> first = database.sql("select bytes from content where project_id = ? and digest = ?")
                .params(project, digest)
                .query((row, index) -> row.getBytes(1))
                .optional();
        if (first.isEmpty() || first.get().length != PIECE) {
            return first;
        }
        var whole = new ByteArrayOutputStream();
        whole.writeBytes(first.get());
        database.sql(
                        "select bytes from content_piece where project_id = ? and digest = ? order by project_id, digest, number")
                .params(project, digest)
                .query((RowCallbackHandler) row -> whole.writeBytes(row.getBytes(1)));
        byte[] bytes = whole.toByteArray();
        return Contents.digest(bytes).equals(digest) ? Optional.of(bytes) : Optional.empty();
    }

    private static byte[] piece(byte[] bytes, int number) {
        return Arrays.copyOfRange(bytes, number * PIECE, Math.min(bytes.length, (number + 1) * PIECE));
    }
}
