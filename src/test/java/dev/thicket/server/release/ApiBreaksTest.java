package dev.thicket.server.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Edits the first release's description, at a pointer, as a careless change would. An empty value removes. */
class ApiBreaksTest {
    private static final String RUNS = "/paths/~1api~1v1~1projects~1{p}~1simulations";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /paths/~1api~1v1~1backup                  |                                         | /api/v1/backup get is gone
            RUNS/post                                 |                                         | simulations post is gone
            RUNS/post/responses/201                   |                                         | post 201 is gone
            RUNS/post/requestBody/content             | {"text/plain": {}}                      | body application/json is gone
            RUNS/get/parameters/1/name                | "name"                                  | query scenario is gone
            RUNS/get/parameters/1/required            | true                                    | query scenario is now required
            RUNS/get/parameters/1/schema/type         | "integer"                               | was [null, string] and is [integer]
            RUNS/get/parameters/1/schema/enum         | ["duel"]                                | is now only [duel]
            #/NewSimulation/properties/seed           |                                         | seed is gone
            #/NewSimulation/properties/seed/format    | "int32"                                 | seed is no longer int64
            #/NewSimulation/required                  | ["scenario", "seed"]                    | seed is now required
            #/NewSimulation/properties/speed          | {"type": "number"}                      | speed was [number, string] and is [number]
            #/NewFork/properties/revisions/enum       | ["same"]                                | revisions is now only [same]
            #/Simulation/properties/winner            |                                         | winner is gone
            #/Simulation/properties/scenario/type     | ["string", "null"]                      | scenario was [string] and is [null, string]
            #/Simulation/required                     | ["id"]                                  | tick may now be missing
            #/Simulation/properties/revisions/additionalProperties/type | "string"              | additionalProperties was [integer] and is [string]
            #/Simulation/properties/changedDocuments/items/type | "object"                      | items was [string] and is [object]
            #/ForkParent/properties/tick              |                                         | parent tick is gone
            #/Problem/properties/detail               |                                         | detail is gone
            """)
    void aBreakIsNamed(String pointer, String value, String expected) throws IOException {
        assertThat(breaksAfter(pointer, value)).anyMatch(found -> found.contains(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /paths/~1api~1v1~1new                     | {"get": {}}
            RUNS/get/summary                          | "Other words"
            RUNS/post/requestBody/required            | false
            #/NewSimulation/properties/note           | {"type": "string"}
            #/NewSimulation/properties/scenario/type  | ["string", "null"]
            #/NewFork/properties/revisions/enum       | ["same", "latest", "first"]
            #/Simulation/properties/note              | {"type": "string"}
            #/Simulation/properties/winner/type       | "string"
            """)
    void anAdditionIsNone(String pointer, String value) throws IOException {
        assertThat(breaksAfter(pointer, value)).isEmpty();
    }

    private static List<String> breaksAfter(String shorthand, String value) throws IOException {
        JsonNode released = new Release(Release.ALL.resolve("0.1.0")).json(Release.OPEN_API);
        JsonNode edited = released.deepCopy();
        JsonPointer pointer =
                JsonPointer.compile(shorthand.replace("RUNS", RUNS).replace("#", "/components/schemas"));
        var parent = (ObjectNode) edited.requiredAt(pointer.head());
        if (value == null) {
            parent.remove(pointer.last().getMatchingProperty());
        } else {
            parent.set(pointer.last().getMatchingProperty(), JsonMapper.shared().readTree(value));
        }
        assertThat(edited).isNotEqualTo(released);
        return ApiBreaks.between(released, edited);
    }
}
