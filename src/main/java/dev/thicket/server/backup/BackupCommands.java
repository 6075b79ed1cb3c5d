package dev.thicket.server.backup;

import dev.thicket.server.database.Database;
import dev.thicket.server.database.Disk;
import dev.thicket.server.database.FolderInUse;
import dev.thicket.server.database.PlainFailure;
import dev.thicket.server.settings.Settings;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.flywaydb.core.api.FlywayException;
import org.springframework.dao.DataAccessException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

/** {@code backup FILE} and {@code restore FILE}. They find the database by the same settings as the server. */
@Command(
        name = "thicket",
        subcommands = {BackupCommands.Backup.class, BackupCommands.Restore.class})
public final class BackupCommands {
    private static final int REFUSED = 2;
    private static final String SETTINGS =
            "It takes the server's settings, such as --thicket.data-dir=FOLDER or --spring.datasource.url=URL.";

    private BackupCommands() {}

    /** Returns the exit code. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new BackupCommands())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (failure instanceof PlainFailure plain) {
                        err.println(plain.getMessage());
                        err.println(plain.remedy());
                        return REFUSED;
                    }
                    throw failure;
                })
                .execute(args);
    }

    abstract static class OnDatabase implements Runnable {
        @Parameters(paramLabel = "FILE", description = "The backup.")
        Path file = Path.of("");

        @Option(
                names = {"-h", "--help"},
                usageHelp = true,
                description = "Show this help.")
        boolean help;

        @Unmatched
        List<String> flags = new ArrayList<>();

        @Spec
        CommandSpec spec = CommandSpec.create();

        /** Returns what to tell the user. */
        abstract String work(Database database) throws SQLException, IOException;

        Database open() {
            return Database.open(Settings.read(flags.toArray(String[]::new)));
        }

        @Override
        public void run() {
            try (Database database = open()) {
                try {
                    spec.commandLine().getOut().println(work(database));
                } catch (SQLException | IOException | DataAccessException | FlywayException failure) {
                    throw database.explain(failure);
                }
            }
        }
    }

    @Command(
            name = "backup",
            description = {"Write everything in the database to a file that only you can read.", SETTINGS})
    static final class Backup extends OnDatabase {
        @Option(names = "--replace", description = "Overwrite the file if it exists.")
        boolean replace;

        @Override
        Database open() {
            try {
                return super.open();
            } catch (FolderInUse inUse) {
                throw new PlainFailure(
                        String.valueOf(inUse.getMessage()),
                        "Stop that one, or have it make the backup: an administrator can GET /api/v1/backup.",
                        inUse);
            }
        }

        @Override
        String work(Database database) throws SQLException {
            if (!database.holdsStudio()) {
                throw new PlainFailure(
                        "There is nothing to back up in " + database.place() + ".",
                        "Give the --thicket.data-dir or --spring.datasource.url that the server has.");
            }
            if (Files.isDirectory(file)) {
                throw new PlainFailure(
                        file + " is a folder.", "Name a file, such as " + file.resolve("studio.backup") + ".");
            }
            if (Files.exists(file) && !replace) {
                throw new PlainFailure(
                        "There is already a file " + file + ".", "Choose another name, or add --replace.");
            }
            try {
                return "Backed up %s to %s: %s."
                        .formatted(database.place(), file, write(database).summary());
            } catch (IOException failure) {
                throw new BackupFile(file).cannot("write", failure);
            }
        }

        /** A temporary file is its owner's alone, and gets its name only once it is whole and on the disk. */
        private Inventory write(Database database) throws SQLException, IOException {
            Path unfinished = Files.createTempFile(file.toAbsolutePath().getParent(), "thicket-", ".unfinished");
            try {
                Inventory written;
                try (OutputStream out = Files.newOutputStream(unfinished)) {
                    written = BackupWriter.write(database, out);
                }
                Disk.putInPlace(unfinished, file);
                return written;
            } finally {
                Files.deleteIfExists(unfinished);
            }
        }
    }

    @Command(
            name = "restore",
            description = {"Make the database from a backup, wholly or not at all.", SETTINGS})
    static final class Restore extends OnDatabase {
        @Option(names = "--replace", description = "Discard all that the database holds now.")
        boolean replace;

        @Override
        String work(Database database) throws SQLException, IOException {
            if (database.holdsStudio() && !replace) {
                throw new PlainFailure(
                        "There is already a studio in " + database.place() + ". Nothing was changed.",
                        "Restore to an empty one, or add --replace to discard all that this one holds.");
            }
            Inventory restored = Restorer.restore(new BackupFile(file), database);
            restored.passedOver()
                    .forEach(table -> spec.commandLine()
                            .getErr()
                            .println("Passed over the table " + table + ", which is not Thicket's."));
            return "Restored %s to %s: %s.".formatted(file, database.place(), restored.summary());
        }
    }
}
