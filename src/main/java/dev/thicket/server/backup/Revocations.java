package dev.thicket.server.backup;

import dev.thicket.server.database.Database;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.Collections;
import java.util.Set;
import javax.sql.DataSource;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Keeps a restore from bringing back the logins and tokens that the studio it replaces has revoked since the backup. */
record Revocations(Set<String> accounts, Set<String> credentials) {
    private static final Revocations UNKNOWN = new Revocations(Set.of(), Set.of());

    static Revocations in(Database replaced) {
        if (!replaced.holdsStudio()) {
            return UNKNOWN;
        }
        try (Connection snapshot = replaced.snapshot()) {
            JdbcClient sql = JdbcClient.create(new SingleConnectionDataSource(snapshot, true));
            return new Revocations(accountsIn(sql), credentialsIn(sql));
        } catch (SQLException | DataAccessException damaged) {
            // That is what a restore is for.
            return UNKNOWN;
        }
    }

    /** A studio that shares no account with the backup is another one, and knows nothing of its tokens. */
    void applyTo(DataSource restored) {
        JdbcClient sql = JdbcClient.create(restored);
        if (!Collections.disjoint(accounts, accountsIn(sql))) {
            credentialsIn(sql).stream()
                    .filter(digest -> !credentials.contains(digest))
                    .forEach(digest -> sql.sql("delete from credential where digest = ?")
                            .param(digest)
                            .update());
        }
    }

    private static Set<String> accountsIn(JdbcClient sql) {
        return sql.sql("select id, created_at from account")
                .query((row, number) -> row.getLong(1) + " "
                        + row.getObject(2, OffsetDateTime.class).toInstant())
                .set();
    }

    private static Set<String> credentialsIn(JdbcClient sql) {
        return sql.sql("select digest from credential")
                .query((row, number) -> row.getString(1))
                .set();
    }
}
