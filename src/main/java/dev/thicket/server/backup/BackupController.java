package dev.thicket.server.backup;

import dev.thicket.server.database.Database;
import dev.thicket.server.http.Downloads;
import dev.thicket.server.http.Problems;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.concurrent.Semaphore;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class BackupController {
    private static final String GZIP = "application/gzip";

    private final Semaphore oneAtATime = new Semaphore(1);
    private final Database database;

    BackupController(Database database) {
        this.database = database;
    }

    /** It is finished before it is sent, so a failure is never answered with 200 and a slow client holds no snapshot. */
    @GetMapping("/api/v1/backup")
    @Operation(summary = "Download a backup of everything, for the restore command")
    @ApiResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(mediaType = GZIP, schema = @Schema(type = "string", format = "binary")))
    void downloadBackup(HttpServletResponse response) throws SQLException, IOException {
        try (FileChannel file = FileChannel.open(
                Files.createTempFile("thicket-backup", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            write(file);
            String name = "thicket-" + LocalDate.now(ZoneOffset.UTC) + ".backup";
            response.setContentLengthLong(file.size());
            response.setHeader(HttpHeaders.CACHE_CONTROL, CacheControl.noStore().getHeaderValue());
            Channels.newInputStream(file.position(0)).transferTo(Downloads.begin(response, GZIP, name));
        }
    }

    private void write(FileChannel file) throws SQLException, IOException {
        if (!oneAtATime.tryAcquire()) {
            throw Problems.busy("Another backup is being made. Try again when it is done.", Duration.ofSeconds(10));
        }
        try {
            BackupWriter.write(database, Channels.newOutputStream(file));
        } finally {
            oneAtATime.release();
        }
    }
}
