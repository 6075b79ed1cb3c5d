package dev.thicket.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The comparison with gdx-ai means something only if both run the same leaves in the same order. */
class SameWorkTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void bothRuntimesLeaveTheCreatureTheSame(boolean scripted) {
        TreeBenchmark benchmark = new TreeBenchmark();
        TreeBenchmark.GdxAi theirs = new TreeBenchmark.GdxAi();
        TreeBenchmark.Thicket ours = new TreeBenchmark.Thicket();
        theirs.agents = 3;
        ours.agents = 3;
        ours.scripted = scripted;
        theirs.spawn();
        ours.spawn();

        for (int tick = 0; tick < 2_000; tick++) {
            assertThat(benchmark.thicket(ours)).isEqualTo(benchmark.gdxAi(theirs));
        }
        assertThat(TreeShape.fiftyNodes().size()).isEqualTo(50);
        assertThat(ours.minds.get(0).body().effort).isNotZero();
    }
}
