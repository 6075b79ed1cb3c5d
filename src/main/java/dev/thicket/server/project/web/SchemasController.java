package dev.thicket.server.project.web;

import dev.thicket.server.project.Kinds;
import io.swagger.v3.oas.annotations.Operation;
import java.util.Map;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
class SchemasController {
    @Operation(summary = "Read the JSON Schema of a kind of document")
    @GetMapping("/api/v1/schemas/{kind}")
    Map<String, Object> read(@PathVariable String kind) {
        return Kinds.shape(kind).schema().toMap();
    }
}
