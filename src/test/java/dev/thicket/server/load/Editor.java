package dev.thicket.server.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.Api;
import dev.thicket.server.Reply;
import dev.thicket.server.access.Team;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Saves a document of their own over and over, and now and then adds one to a count that others are adding to. */
final class Editor {
    static final String COUNT = "/bodies/count";

    private final Api api;
    private final Traffic traffic;
    private final String project;
    private final String document;
    private final List<String> saved = new ArrayList<>();
    private int added;

    Editor(Api api, Traffic traffic, String project, int number) {
        this.api = api;
        this.traffic = traffic;
        this.project = project;
        document = "/bodies/draft-" + number;
    }

    String project() {
        return project;
    }

    int saves() {
        return saved.size();
    }

    int added() {
        return added;
    }

    void edit() {
        Reply reply = traffic.send(() -> api.put(project + document, text(saved.size())));
        saved.add(reply.expect(saved.isEmpty() ? 201 : 200).header("ETag"));
        if (saved.size() % 2 == 1) {
            Reply count = traffic.send(() -> api.get(project + COUNT)).expect(200);
            String more = Team.json("health", count.json().required("health").asInt() + 1);
            int status = traffic.send(() -> api.put(project + COUNT, more, "If-Match", count.header("ETag")))
                    .status();
            assertThat(status).isIn(200, 412);
            added += status == 200 ? 1 : 0;
        } else {
            traffic.send(() -> api.get(project + (saved.size() % 8 == 2 ? "/findings" : "/documents")))
                    .expect(200);
        }
    }

    /** An ETag holds a revision's number and a digest of its content. */
    void checkThatNothingIsLost() {
        List<String> history = new ArrayList<>(
                api.get(project + "/history" + document + "?limit=10000").each("etag"));
        Collections.reverse(history);
        assertThat(history).isEqualTo(saved);
        assertThat(api.get(project + document).text()).isEqualTo(text(saved.size() - 1));
    }

    private String text(int save) {
        return Team.json("health", save + 1, "note", document);
    }
}
