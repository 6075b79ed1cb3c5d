package dev.thicket.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The comparison with gdx-ai means something only if both run the same leaves in the same order. */
class SameWorkTest {
    @ParameterizedTest
    @EnumSource
    void bothRuntimesLeaveTheCreatureTheSame(TreeBenchmark.Work work) {
        TreeBenchmark benchmark = new TreeBenchmark();
        benchmark.work = work;
        benchmark.spawn();

        for (int tick = 0; tick < 2_000; tick++) {
            assertThat(benchmark.thicket()).isEqualTo(benchmark.gdxAi());
        }
        assertThat(benchmark.thicket()).isNotZero();
        assertThat(TreeShape.of(work == TreeBenchmark.Work.DECORATED).size()).isEqualTo(50);
    }
}
