package dev.thicket.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.thicket.server.TestDatabase;
import dev.thicket.server.ThicketServer;
import dev.thicket.server.simulation.RunClient;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.springframework.boot.SpringApplication;
import org.springframework.core.NestedExceptionUtils;

@EnabledIfEnvironmentVariable(named = TestDatabase.VARIABLE, matches = ".+")
class OneServerTest {
    private final TestDatabase database = TestDatabase.fresh();

    @Test
    void aSecondServerIsRefusedUntilTheFirstHasStopped() {
        try (var first = new Scratch(database.flags())) {
            first.database.claim();

            assertThatThrownBy(() -> SpringApplication.run(ThicketServer.class, database.flags("--server.port=0")))
                    .extracting(NestedExceptionUtils::getMostSpecificCause)
                    .satisfies(cause -> assertThat(cause)
                            .isInstanceOf(PlainFailure.class)
                            .hasMessageContaining("Another Thicket server is using"));
        }
        try (var next = new Scratch(database.flags())) {
            next.database.claim();
        }
    }

    @Test
    void oneThatIsReplacedDuringAnOutageStandsAsideUntilTheOtherStops() throws Exception {
        try (var relay = new Relay(database.url());
                var first = new Scratch(new TestDatabase(relay.url()).flags())) {
            first.database.claim();
            first.addProject("one");
            relay.cut();

            try (var second = new Scratch(database.flags())) {
                second.database.claim();
                relay.mend();

                await().atMost(RunClient.PATIENCE)
                        .untilAsserted(() -> assertThatThrownBy(first::projects)
                                .matches(Outage::caused)
                                .hasRootCauseMessage("Another server has taken the database."));
            }

            await().atMost(RunClient.PATIENCE).ignoreExceptions().until(first::projects, List.of("one")::equals);
            try (var third = new Scratch(database.flags())) {
                assertThatThrownBy(third.database::claim).isInstanceOf(PlainFailure.class);
            }
        }
    }
}
