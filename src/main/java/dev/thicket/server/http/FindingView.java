package dev.thicket.server.http;

import dev.thicket.engine.document.Finding;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Place;
import io.swagger.v3.oas.annotations.media.Schema;

@Schema(name = "Finding", description = "A mistake or a doubt about a document. A line of 0 is unknown.")
public record FindingView(
        @Schema(allowableValues = {"error", "warning"}) String severity,
        String document,
        String location,
        String pointer,
        int line,
        int column,
        String message) {

    public static FindingView of(Finding finding) {
        Place place = finding.place();
        return new FindingView(
                Names.of(finding.severity()),
                place.document().toString(),
                place.location(),
                place.pointer(),
                place.line(),
                place.column(),
                finding.message());
    }
}
