package dev.thicket.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.thicket.sandbox.Drill;
import dev.thicket.server.Api;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ViewerWatchesARunTest extends DrillApiTest {
    @Test
    void getsEveryEventBeforeTheFramesThatFollowItAndAtMostThirtyFramesASecond() {
        RunClient run = start("{'scenario': 'drill', 'seed': 7, 'speed': 20, 'paused': true}");
        long began = System.nanoTime();
        StreamClient viewer = StreamClient.watch(run, "?agents=left");
        StreamClient passerBy = StreamClient.watch(run, "");
        run.command("{'type': 'resume'}");

        assertThat(viewer.awaitClose()).isEqualTo(1000);
        double seconds = (System.nanoTime() - began) / 1e9;
        assertThat(viewer.events()).isEqualTo(finished().events());
        assertThat(viewer.all("frame")).hasSizeBetween(2, 1 + (int) (30 * seconds));
        int shownTick = -1;
        for (JsonNode message : viewer.messages()) {
            assertThat(message.path("events").path(0).path("tick").asInt(Integer.MAX_VALUE))
                    .isGreaterThan(shownTick);
            shownTick = message.path("frame").path("tick").asInt(shownTick);
        }
        assertThat(shownTick).isEqualTo(Drill.LAST_TICK);
        for (JsonNode frame : viewer.all("frame")) {
            assertThat(frame)
                    .isEqualTo(run.get("/frames/" + frame.required("tick") + "?agents=left")
                            .json());
        }
        passerBy.awaitClose();
        assertThat(passerBy.all("frame"))
                .isNotEmpty()
                .allMatch(frame -> frame.findValues("blackboard").isEmpty());
    }

    @Test
    void whatAViewerSendsIsIgnoredHoweverLong() {
        RunClient run = paused();
        StreamClient viewer = StreamClient.watch(run, "");

        viewer.send("x".repeat(100_000));
        run.finish();

        assertThat(viewer.awaitClose()).isEqualTo(1000);
        assertThat(viewer.events()).isEqualTo(run.events());
    }

    @Test
    void anAgentWithACommaInItsNameCanBeChosen() {
        String own = RunClient.withDrill(api, newProject());
        api.put(
                own + "/scenarios/drill",
                Drill.documents().get("scenarios/drill").replace("left", "left, the tall"));
        RunClient run = RunClient.start(api, own, "{'scenario': 'drill', 'speed': 'max'}")
                .reach("finished");
        String tall = "left%2C%20the%20tall";

        assertThat(Set.copyOf(run.get("/events?agent=" + tall).each("agent"))).containsOnly("left, the tall");
        assertThat(Set.copyOf(run.get("/events?agent=" + tall + "&agent=right").each("agent")))
                .containsOnly("left, the tall", "right");
        assertThat(run.get("/frames/1?agents=" + tall).json().findValues("blackboard"))
                .hasSize(1);
    }

    @Test
    void reconnectsWithoutLosingOrRepeatingAnEvent() {
        RunClient run = paused().step(300);
        StreamClient first = StreamClient.watch(run, "");
        first.awaitLatest("frame", frame -> frame.required("tick").asInt() == 300);
        first.drop();
        run.step(300);

        StreamClient second = StreamClient.watch(run, "?after=" + first.events().size());
        run.finish();
        second.awaitClose();
        StreamClient late = StreamClient.watch(run, "?after=25");

        List<JsonNode> all = run.events();
        assertThat(Stream.concat(first.events().stream(), second.events().stream()))
                .isEqualTo(all);
        assertThat(late.awaitClose()).isEqualTo(1000);
        assertThat(late.events()).isEqualTo(all.subList(25, all.size()));
        assertThat(late.all("simulation")).containsExactly(run.describe());
    }

    @Test
    void isToldOfStepsEditsPinsAndDeletion() {
        RunClient run = paused();
        StreamClient viewer = StreamClient.watch(run, "");

        run.step(5);
        viewer.awaitLatest("simulation", told -> told.required("tick").asInt() == 5);
        viewer.awaitLatest("frame", frame -> frame.required("tick").asInt() == 5);

        api.put(project + "/forests/drill", Drill.FOREST + " ").expect(200);
        viewer.awaitLatest(
                "simulation", told -> told.required("changedDocuments").size() == 1);

        run.pin();
        viewer.awaitLatest("simulation", told -> told.required("pinned").asBoolean());

        api.delete(run.path()).expect(204);
        viewer.awaitClose();
    }

    @Test
    void aClientThatStopsReadingHoldsNobodyUpAndLosesNothing() {
        api.put(project + "/forests/drill", Drill.WORDY_FOREST).expect(200);
        RunClient run = paused();
        StreamClient stalled = StreamClient.stalled(run, "");
        StreamClient other = StreamClient.watch(run, "");

        run.finish();

        assertThat(other.awaitClose()).isEqualTo(1000);
        assertThat(stalled.messages()).isEmpty();
        assertThat(stalled.read().awaitClose()).isEqualTo(1000);
        assertThat(stalled.events())
                .hasSize(run.describe().required("lastSeq").asInt())
                .isEqualTo(other.events());
    }

    @Test
    void aHandshakeThatCannotBeServedIsRefused() {
        String stream = paused().path() + "/stream";

        refused(Api.HTTP.newWebSocketBuilder(), "/simulations/none/stream", 404);
        refused(Api.HTTP.newWebSocketBuilder(), stream + "?agents=lfet", 400);
        refused(Api.HTTP.newWebSocketBuilder(), stream + "?after=start", 400);
        refused(Api.HTTP.newWebSocketBuilder().header("Origin", "https://elsewhere.example"), stream, 403);
    }

    private void refused(WebSocket.Builder builder, String path, int status) {
        assertThatThrownBy(() -> builder.buildAsync(api.webSocket(path), new StreamClient())
                        .join())
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        refusal ->
                                assertThat(refusal.getResponse().statusCode()).isEqualTo(status));
    }
}
