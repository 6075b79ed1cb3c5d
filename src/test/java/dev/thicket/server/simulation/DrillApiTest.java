package dev.thicket.server.simulation;

import dev.thicket.sandbox.Drill;
import dev.thicket.server.ApiTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a project of its own, whose deletion afterwards ends any runs left live. */
abstract class DrillApiTest extends ApiTest {
    String project;

    @BeforeEach
    final void createProject() {
        project = RunClient.withDrill(api, newProject());
    }

    @AfterEach
    final void deleteProject() {
        api.delete(project);
    }

    final void addErrand() {
        api.put(project + "/trees/errand.xml", Drill.ERRAND).expect(201);
        api.put(project + "/scenarios/errand", Drill.scenario("1s", "\"tree\": \"errand.xml\""))
                .expect(201);
    }

    final RunClient start(String request) {
        return RunClient.start(api, project, request);
    }

    final RunClient paused() {
        return start("{'scenario': 'drill', 'seed': 7, 'paused': true}");
    }

    final RunClient finished() {
        return start("{'scenario': 'drill', 'seed': 7, 'speed': 'max'}").reach("finished");
    }
}
