package dev.thicket.server.database;

import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.MigrationState;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** The scripts in {@code db/}, and those in Java. The number of a database's last is its schema version. */
public final class Migrations {
    /** Flyway's own table, which is no part of a studio. */
    public static final String HISTORY = "flyway_schema_history";

    private Migrations() {}

    private static FluentConfiguration flyway(DataSource database) {
        return Flyway.configure().dataSource(database).javaMigrations(new StatedEncodings());
    }

    public static void apply(DataSource database) {
        flyway(database).load().migrate();
    }

    /** Stops at a schema version. Says whether this Thicket knows that version, and does nothing if it does not. */
    public static boolean applyThrough(int version, DataSource database) {
        MigrationVersion target = MigrationVersion.fromVersion(Integer.toString(version));
        FluentConfiguration flyway = flyway(database);
        if (Stream.of(flyway.load().info().all()).map(MigrationInfo::getVersion).noneMatch(target::equals)) {
            return false;
        }
        flyway.target(target).load().migrate();
        return true;
    }

    /** Refuses a database that a newer Thicket has migrated, which Flyway by itself lets pass. */
    static boolean arePending(DataSource database) {
        MigrationInfoService info = flyway(database).load().info();
        if (Stream.of(info.all()).map(MigrationInfo::getState).anyMatch(MigrationState.FUTURE_SUCCESS::equals)) {
            throw new PlainFailure(
                    "The database has been used by a newer Thicket, which gave it schema version "
                            + info.current().getVersion() + ". Nothing was changed.",
                    "Start that Thicket, or restore a backup from before the upgrade.");
        }
        return info.pending().length > 0;
    }
}
