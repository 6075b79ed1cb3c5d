package dev.thicket.server.http;

import static dev.thicket.server.simulation.RunClient.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.ApiTest;
import dev.thicket.server.Reply;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadRequestsTest extends ApiTest {
    private static final int MIB = 1 << 20;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"nmae": "a"}                | 422 | Did you mean "name"?
            {"name": "a", "colour": 1}   | 422 | At /colour: Unknown field
            {"name": "a", "name": "b"}   | 400 | "name"
            {"name": 7}                  | 422 | At /name: Expected text.
            {"name": ["a"]}              | 422 | At /name: Expected text.
            {"name": null}               | 422 | At /name: This is required
            {}                           | 422 | At /name: This is required
            []                           | 422 | Expected an object.
            null                         | 400 | needs a body
            ``                           | 400 | needs a body
            {"name": "a"                 | 400 | line 1, column 13
            {"name": "a"} {}             | 400 | more text
            {"name": "a/b"}              | 422 | holds /
            {"name": ".."}               | 422 | a dot
            {"name": "a\\u0000"}         | 422 | U+0000
            """)
    void aWrongBodyIsExplained(String body, int status, String explanation) {
        assertThat(api.post("/projects", body, "Content-Type", "application/json")
                        .problem(status))
                .contains(explanation)
                .doesNotContain("`", "java", "dev.thicket");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"op": "remove", "document": "forests/a"}                      | At /changes/0/op: Expected one of put, delete, restore.
            {"op": "put", "document": "forests/a"}                         | At /changes/0: A put needs
            {"op": "put", "document": "forest/a", "text": "{}"}            | Did you mean "forests"?
            {"op": "put", "document": "forests/a", "txet": "{}"}           | Did you mean "text"?
            {"op": "restore", "document": "forests/a", "revision": 1.5}    | At /changes/0/revision: Expected a whole number.
            {"op": "restore", "document": "forests/a", "revision": "1"}    | At /changes/0/revision: Expected a whole number, not text in quotes.
            {"op": "restore", "document": "forests/a", "revision": 9999999999} | At /changes/0/revision: Expected a whole number below 2^31.
            null                                                           | At /changes/0
            """)
    void aMistakeDeepInABodyIsPointedAt(String change, String explanation) {
        assertThat(api.post(newProject() + "/changes", "{\"changes\": [" + change + "]}")
                        .problem(422))
                .contains(explanation);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /nothing                                   | 404 | Nothing is at /api/v1/nothing
            /projects?limit=many                       | 400 | "limit" must be a whole number, not "many"
            /projects?limit=9999999999                 | 400 | "limit" must be a whole number below 2^31
            /projects?limit=0                          | 400 | from 1 to
            /projects?offset=-1                        | 400 | 0 or more
            /projects/samples/forests/a?revision=first | 400 | "revision" must be a whole number
            /projects/samples/forests/a;b              | 400 | %3B
            /projects/samples/forests/a%5Cb            | 400 | separate folders with /
            /projects/samples/forests/a%00             | 400 | malformed
            /projects/%FF                              | 400 | UTF-8
            /schemas/trees                             | 404 | Groot
            """)
    void aWrongUrlIsExplained(String path, int status, String explanation) {
        assertThat(api.get(path).problem(status)).contains(explanation);
    }

    @Test
    void aNulInANameIsRefusedOnEitherDatabase() {
        String project = newProject();
        api.put(project + "/forests/a", "{}").expect(201);
        String change = "{'changes': [{'op': 'delete', 'document': 'forests/a\\u0000'}]}";
        String rename = "{'what': 'document', 'document': 'forests/%s', 'to': '%s'}";

        assertThat(List.of(
                        api.get(project + "/simulations?scenario=a%00").problem(400),
                        api.post(project + "/changes", json(change)).problem(422),
                        api.post(project + "/renames", json(rename.formatted("a\\u0000", "b")))
                                .problem(422),
                        api.post(project + "/renames", json(rename.formatted("a", "b\\u0000")))
                                .problem(422)))
                .allMatch(detail -> detail.contains("U+0000"));
    }

    @Test
    void aWrongMethodOrMediaTypeIsExplained() {
        Reply wrongMethod = api.put("/projects", "{}");
        assertThat(wrongMethod.problem(405)).contains("POST");
        assertThat(wrongMethod.header("Allow")).contains("POST");

        assertThat(api.post("/projects", "{}", "Content-Type", "application/x-www-form-urlencoded")
                        .problem(415))
                .contains("application/json");
        api.post("/projects", "{}", "Content-Type", "nonsense").problem(415);
        api.put(newProject() + "/forests/a", "{}", "Content-Type", "nonsense").problem(400);
        api.post(newProject() + "/imports", "{}", "Content-Type", "multipart/form-data")
                .problem(400);
        api.get("/projects", "Accept", "text/csv").problem(406);
        api.send("TRACE", "/projects", new byte[0]).problem(405);
    }

    @Test
    void aBodyMayBeAsLargeAsTheLimitAndNoLarger() {
        String document = newProject() + "/forests/large";
        byte[] tooLarge = padded(16 * MIB + 1);

        api.send("PUT", document, padded(16 * MIB)).expect(201);
        assertThat(api.send("PUT", document, tooLarge).problem(413)).contains("16 MiB");
        for (String path : new String[] {document, "/projects"}) {
            Reply ofUnstatedLength = api.send(api.request(path)
                    .header("Content-Type", "application/json")
                    .method(
                            path.equals(document) ? "PUT" : "POST",
                            BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(tooLarge))));
            assertThat(ofUnstatedLength.problem(413)).contains("16 MiB");
        }
    }

    @Test
    void jsonMayBeNestedToTheLimitAndNoDeeper() {
        String project = newProject();
        String change = "{\"changes\": [{\"op\": \"put\", \"document\": \"forests/deep\", \"content\": %s}]}";

        api.post(project + "/changes", change.formatted(nested(997))).expect(200);
        assertThat(api.post(project + "/changes", change.formatted(nested(998))).problem(422))
                .contains("1000");
        api.put(project + "/forests/deep", nested(1000)).expect(200);
        api.get(project + "/findings").expect(200);
        api.put(project + "/forests/deep", nested(1001)).problem(422);
    }

    private static byte[] padded(int size) {
        return (" ".repeat(size - 2) + "{}").getBytes(StandardCharsets.UTF_8);
    }

    private static String nested(int depth) {
        return "{\"a\":".repeat(depth) + "1" + "}".repeat(depth);
    }
}
