package dev.thicket.engine.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** An unwatched tree takes shortcuts through its sequences and fallbacks, and a watched one never does. */
class ShortcutTest {
    private static final List<String> OTHER_LEAVES = List.of(
            "<Sleep msec='100'/>",
            "<ScriptCondition code='true'/>",
            "<AlwaysFailure/>",
            "<Inverter><AlwaysFailure/></Inverter>");

    @Property(tries = 400, seed = "5")
    void theShortWayGivesWhatTheLongWayDoes(@ForAll long seed) {
        Random random = new Random(seed);
        String xml = TreeRig.format4(node(random, 4, new int[1]));
        TreeRig watched = TreeRig.of(xml).start();
        TreeRig alone = TreeRig.of(xml).start();
        alone.agent.setListener(null);

        for (int tick = 0; tick < 30; tick++) {
            if (random.nextInt(10) == 0) {
                alone.agent.halt();
                watched.agent.halt();
            }
            assertThat(alone.agent.tick(tick)).isEqualTo(watched.agent.tick(tick));
            assertThat(alone.agent.memory().marks())
                    .isEqualTo(watched.agent.memory().marks());
            assertThat(alone.agent.visits()).isEqualTo(watched.agent.visits());
        }
        assertThat(alone.calls).isEqualTo(watched.calls);
    }

    private static String node(Random random, int depth, int[] jobs) {
        if (depth < 4 && (depth == 0 || random.nextInt(3) == 0)) {
            String gives = random.ints(1 + random.nextInt(5), 0, 8)
                    .mapToObj(index -> "SSSFFFRK".substring(index, index + 1))
                    .collect(Collectors.joining());
            return random.nextInt(12) == 0
                    ? OTHER_LEAVES.get(random.nextInt(OTHER_LEAVES.size()))
                    : "<Job name='j" + jobs[0]++ + "' gives='" + gives + "'/>";
        }
        String children = IntStream.range(0, 1 + random.nextInt(3))
                .mapToObj(child -> node(random, depth - 1, jobs))
                .collect(Collectors.joining());
        return "<%1$s>%2$s</%1$s>".formatted(random.nextBoolean() ? "Sequence" : "Fallback", children);
    }
}
