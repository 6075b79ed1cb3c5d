package dev.thicket.server.simulation.web;

import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.Schema;
import java.util.List;
import java.util.Set;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;

/** Describes a speed as a number or "max", which no annotation can say. */
@Component
class SpeedSchema implements OpenApiCustomizer {
    @Override
    public void customise(OpenAPI api) {
        var max = new Schema<String>();
        max.setTypes(Set.of("string"));
        max.setEnum(List.of("max"));
        var speed = new Schema<>()
                .description("A multiple of real time, or \"max\". A new run or fork has 1 unless given.")
                .addOneOfItem(new Schema<>().types(Set.of("number")))
                .addOneOfItem(max);
        for (String owner : List.of("Simulation", "NewSimulation", "NewFork")) {
            api.getComponents()
                    .getSchemas()
                    .computeIfPresent(owner, (name, schema) -> schema.addProperty("speed", speed));
        }
    }
}
