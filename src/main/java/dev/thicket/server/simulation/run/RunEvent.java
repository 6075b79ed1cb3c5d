package dev.thicket.server.simulation.run;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.thicket.server.simulation.recording.Entry;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.JsonSerialize;

/** A recorded event. It is written out exactly as it was recorded, so REST and the stream agree to the byte. */
@Schema(
        name = "Event",
        description = "Each type of event has further fields of its own.",
        additionalProperties = Schema.AdditionalPropertiesValue.TRUE)
@JsonInclude(JsonInclude.Include.NON_NULL)
@JsonSerialize(using = RunEvent.AsRecorded.class)
public record RunEvent(
        long seq,
        int tick,
        String type,
        @Nullable String agent,
        @JsonIgnore String json) {

    public static RunEvent of(Entry entry) {
        JsonNode event = RunJson.read(entry.json());
        return new RunEvent(
                entry.number(),
                entry.tick(),
                event.path("type").asString(),
                event.path("agent").stringValueOpt().orElse(null),
                entry.json());
    }

    static final class AsRecorded extends ValueSerializer<RunEvent> {
        @Override
        public void serialize(RunEvent event, JsonGenerator out, SerializationContext context) {
            out.writeRawValue(event.json);
        }
    }
}
