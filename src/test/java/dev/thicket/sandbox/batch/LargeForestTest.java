package dev.thicket.sandbox.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.Drill;
import dev.thicket.server.load.Shapes;
import dev.thicket.world.TestRun;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** Any action of these forests may follow any other. */
class LargeForestTest {
    private static final int SEEDS = 3;
    private static final CompiledScenario LARGE = scenario(500);
    private static final Tally WHOLE = RunsTest.play(LARGE, 0, SEEDS).tally();

    private static CompiledScenario scenario(int actions) {
        String one = Shapes.crowd(1, "500s", "'forest': 'wide'");
        return Drill.project(
                        "forests/wide", Shapes.forest(actions), "arenas/field", Shapes.field(), "scenarios/wide", one)
                .scenario("wide");
    }

    @Test
    void tenTimesTheActionsMakeLessThanTenTimesTheReportAndTheSums() {
        Tally small = RunsTest.play(scenario(50), 0, SEEDS).tally();

        assertThat(bytes(BatchReport.of(WHOLE))).isLessThan(10 * bytes(BatchReport.of(small)));
        assertThat(bytes(WHOLE)).isLessThan(10 * bytes(small));
        assertThat(BatchReport.of(small).agents().get(0).otherFollows()).isEmpty();
    }

    @Test
    void anySplitKeepsTheSamePairs() {
        assertThat(RunsTest.play(LARGE, 2, 1)
                        .tally()
                        .plus(RunsTest.play(LARGE, 0, 2).tally()))
                .isEqualTo(WHOLE);
    }

    @Test
    void thePairsThatAreListedAreExactAndTheRestAreSummed() {
        Map<List<Object>, Long> pairs = new HashMap<>();
        for (int seed = 0; seed < SEEDS; seed++) {
            List<Object> started =
                    new TestRun(LARGE.program(), seed).finish().values("post-1", "action.started", "action");
            for (int index = 1; index < started.size(); index++) {
                pairs.merge(started.subList(index - 1, index + 1), 1L, Long::sum);
            }
        }
        AgentReport report = BatchReport.of(WHOLE).agents().get(0);

        assertThat(report.follows())
                .hasSizeBetween(10_000, 10_500)
                .allMatch(pair -> pairs.remove(List.of(pair.from(), pair.to()))
                        == pair.count().total());
        assertThat(report.otherFollows().stream()
                        .mapToLong(AgentReport.OtherSuccessions::total)
                        .sum())
                .isEqualTo(pairs.values().stream().mapToLong(Long::longValue).sum());
    }

    private static int bytes(Object value) {
        return JsonMapper.shared().writeValueAsBytes(value).length;
    }
}
