package dev.thicket.server.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.thicket.server.Api;
import dev.thicket.server.PackagedServer;
import dev.thicket.server.Reply;
import dev.thicket.server.simulation.RunClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The disk fills under a server, as a limit on the size of its files, which needs no privileges. */
class FullDiskIT {
    private static final Path PRLIMIT = Path.of("/usr/bin/prlimit");
    private static final String PROJECT = "/projects/notes";
    private static final String NOTE = PROJECT + "/forests/note";

    @Test
    void itSaysSoAndCarriesOnOnceThereIsRoom(@TempDir Path folder) throws Exception {
        assumeTrue(Files.isExecutable(PRLIMIT), "It needs Linux's prlimit");
        try (var server = new PackagedServer(folder)) {
            Api api = server.api();
            api.post("/projects", "{\"name\": \"notes\"}").expect(201);
            RunClient.withDrill(api, PROJECT);
            RunClient run = RunClient.start(api, PROJECT, "{'scenario': 'drill', 'seed': 7, 'paused': true}");
            api.put(NOTE, note(1)).expect(201);
            int saves = 1;

            for (int time = 0; time < 2; time++) {
                limitFiles(server, Long.toString(Files.size(folder.resolve("data/thicket.mv.db")) + 1_000_000));
                Reply saved = api.put(NOTE, note(saves + 1));
                for (; saved.status() == 200 && saves < 1000; saved = api.put(NOTE, note(saves + 1))) {
                    saves++;
                }

                for (Reply refused : List.of(saved, api.get("/projects"), api.get("/backup"))) {
                    assertThat(refused.problem(503)).contains("disk is full");
                }
                assertThat(health(api).expect(503).text()).contains("DOWN");
                run.command("{'type': 'step', 'ticks': 100}");

                limitFiles(server, "unlimited");

                assertThat(health(api).expect(200).text()).contains("UP");
                assertThat(api.get(NOTE).expect(200).text()).isEqualTo(note(saves));
                run.reach("paused");
            }

            assertThat(run.finish().events())
                    .isEqualTo(RunClient.start(api, PROJECT, "{'scenario': 'drill', 'seed': 7, 'speed': 'max'}")
                            .reach("finished")
                            .events());
            assertThat(server.output()).contains("is full", "is open again");
        }
    }

    private static String note(int number) {
        return "{\"note\": \"" + (number + " ").repeat(20_000) + "\"}";
    }

    private static Reply health(Api api) {
        return api.get(api.url("/actuator/health"));
    }

    /** Only the soft limit, which anyone may raise again. */
    private static void limitFiles(PackagedServer server, String bytes) throws Exception {
        Process prlimit = new ProcessBuilder(PRLIMIT.toString(), "--pid=" + server.pid(), "--fsize=" + bytes + ":")
                .redirectErrorStream(true)
                .start();
        String said = new String(prlimit.getInputStream().readAllBytes(), UTF_8);
        assertThat(prlimit.waitFor()).as(said).isZero();
    }
}
