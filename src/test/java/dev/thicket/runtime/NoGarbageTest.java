package dev.thicket.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A tick with no listener allocates nothing, once its queues have grown to the longest that they get. */
class NoGarbageTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int TICKS = 3_000;

    private static final class Tally {
        int tick;
        int starts;
        int halts;
    }

    private static final class Work implements GameAction<Tally> {
        @Override
        public void start(Mind<Tally> mind) {
            mind.body().starts++;
        }

        @Override
        public Result tick(Mind<Tally> mind) {
            return mind.body().tick % 11 == 0
                    ? Result.FAILURE
                    : mind.body().tick % 4 == 0 ? Result.SUCCESS : Result.RUNNING;
        }

        @Override
        public void halt(Mind<Tally> mind) {
            mind.body().halts++;
        }
    }

    private static final GameProject<Tally> PROJECT = new Game<Tally>()
            .numberSensor("heat", tally -> tally.tick % 17)
            .textSensor("mood", tally -> tally.tick % 5 == 0 ? "calm" : "cross")
            .key("count", 0)
            .actions(action -> new Work())
            .node("Work", ports -> new Work())
            .condition("Hot", ports -> {
                NodePort above = ports.number("above");
                return mind -> mind.body().tick % 17 > above.number(mind);
            })
            .load(Projects.of(
                    "trees/work.xml", """
                    <root BTCPP_format="4" main_tree_to_execute="Main">
                      <BehaviorTree ID="Main"><ReactiveFallback>
                        <Hot above="14"/>
                        <Sequence>
                          <Script code="count += 1; laps := 2"/>
                          <Parallel success_count="1"><Sleep msec="50"/><Timeout msec="30"><Work/></Timeout><Work/></Parallel>
                          <RetryUntilSuccessful num_attempts="{laps}"><SubTree ID="Inner" _autoremap="true"/></RetryUntilSuccessful>
                          <LoopInt queue="1;2" value="{item}"><ForceSuccess><Work _skipIf="mood == 'calm'"/></ForceSuccess></LoopInt>
                        </Sequence>
                      </ReactiveFallback></BehaviorTree>
                      <BehaviorTree ID="Inner"><IfThenElse><ScriptCondition code="heat > 3"/><Work/><Inverter><Work/></Inverter></IfThenElse></BehaviorTree>
                    </root>""",
                    "forests/boss.json", """
                    {"computed": {"hot": "heat > 8 && since('hit') < 1"},
                     "actions": {"a": {"duration": ["2f", "6f"], "lock": "1f", "do": "count += 1"}, "b": {"when": "mood == 'calm'"}, "c": {"tree": "work.xml", "lock": "0f"}},
                     "sequences": [{"id": "one", "weight": "hot ? 3 : 1", "steps": ["a", {"choose": [{"steps": ["b"]}, {"sequence": "two"}]}, "c"]},
                                   {"id": "two", "cooldown": "5f", "steps": ["c", {"insert": "three"}]},
                                   {"id": "three", "pick": "never", "steps": ["a", "a"]}],
                     "reactions": [{"on": "hit", "delay": "2f", "chance": 0.9, "sequence": "three", "priority": 2, "append": ["a"]},
                                   {"on": "hit", "sequence": "one"}]}""",
                    "brains/boss.json", """
                    {"states": [{"id": "Fight", "forest": "boss", "onEntry": "count = 0"}, {"id": "Work", "tree": "work.xml"}],
                     "transitions": [{"from": "Fight", "to": "Work", "on": "hit", "when": "heat > 9"},
                                     {"from": "Work", "to": "Fight", "on": "tree.success"}]}"""));

    static Stream<Design<Tally>> designs() {
        return Stream.of(PROJECT.forest("boss"), PROJECT.tree("work.xml"), PROJECT.brain("boss"));
    }

    @ParameterizedTest
    @MethodSource("designs")
    void aTickAllocatesNothing(Design<Tally> design) {
        Mind<Tally> mind = design.spawn(new Tally(), 1);
        // The JVM itself allocates a little as it links and compiles, so the figure is that of the best round.
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            least = Math.min(least, bytesAllocatedByARound(mind));
        }

        assertThat(least).isZero();
        assertThat(mind.body().starts).isGreaterThan(1_000);
        assertThat(mind.body().halts).isGreaterThan(100);
    }

    private static long bytesAllocatedByARound(Mind<Tally> mind) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        for (int tick = 0; tick < TICKS; tick++) {
            if (mind.body().tick++ % 23 == 0) {
                mind.raise("hit");
            }
            mind.tick();
        }
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }
}
