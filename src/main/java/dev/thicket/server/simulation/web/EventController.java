package dev.thicket.server.simulation.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.thicket.server.http.Downloads;
import dev.thicket.server.http.Page;
import dev.thicket.server.simulation.recording.Cursor;
import dev.thicket.server.simulation.recording.Entry;
import dev.thicket.server.simulation.run.Run;
import dev.thicket.server.simulation.run.RunEvent;
import dev.thicket.server.simulation.run.Runs;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/simulations/{id}/events")
class EventController {
    private final Runs runs;

    EventController(Runs runs) {
        this.runs = runs;
    }

    @GetMapping
    @Operation(summary = "List a run's events, in order")
    Page<RunEvent> listEvents(@PathVariable String id, EventQuery query) {
        return query.pageOf(runs.get(id));
    }

    @GetMapping("/export")
    @Operation(summary = "Download a run's events")
    @ApiResponse(
            responseCode = "200",
            description = "One JSON object a line.",
            content = @Content(mediaType = MediaType.APPLICATION_NDJSON_VALUE, schema = @Schema(type = "string")))
    void exportEvents(@PathVariable String id, HttpServletResponse response) throws IOException {
        Run run = runs.get(id);
        String file = "%s-%d-events.jsonl"
                .formatted(
                        run.header().scenario().replace('/', '-'), run.header().seed());
        OutputStream out = Downloads.begin(response, MediaType.APPLICATION_NDJSON_VALUE, file);
        long last = run.state().lastSeq();
        Cursor events = run.recording().events().from(0);
        for (Entry event = events.next(); event != null && event.number() <= last; event = events.next()) {
            out.write((event.json() + "\n").getBytes(UTF_8));
        }
    }
}
