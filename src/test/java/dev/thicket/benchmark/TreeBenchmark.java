package dev.thicket.benchmark;

import com.badlogic.gdx.ai.btree.BehaviorTree;
import dev.thicket.runtime.Design;
import dev.thicket.runtime.Mind;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One full tick of the 50-node tree, taking the agents in turn. */
public class TreeBenchmark {
    @State(Scope.Thread)
    public static class GdxAi {
        @Param({"1", "10000"})
        public int agents;

        List<BehaviorTree<Creature>> trees;
        int next;

        @Setup
        public void spawn() {
            TreeShape shape = TreeShape.fiftyNodes();
            trees = IntStream.range(0, agents)
                    .mapToObj(seed -> GdxTrees.spawn(shape, new Creature(seed)))
                    .toList();
        }
    }

    @State(Scope.Thread)
    public static class Thicket {
        @Param({"1", "10000"})
        public int agents;

        @Param({"false", "true"})
        public boolean scripted;

        List<Mind<Creature>> minds;
        int next;

        @Setup
        public void spawn() {
            Design<Creature> design = ThicketTrees.design(TreeShape.fiftyNodes(), scripted);
            minds = IntStream.range(0, agents)
                    .mapToObj(seed -> design.spawn(new Creature(seed), seed))
                    .toList();
        }
    }

    @Benchmark
    public long gdxAi(GdxAi state) {
        state.next = state.next + 1 == state.agents ? 0 : state.next + 1;
        BehaviorTree<Creature> tree = state.trees.get(state.next);
        tree.getObject().sense();
        tree.step();
        return tree.getObject().effort;
    }

    @Benchmark
    public long thicket(Thicket state) {
        state.next = state.next + 1 == state.agents ? 0 : state.next + 1;
        Mind<Creature> mind = state.minds.get(state.next);
        mind.body().sense();
        mind.tick();
        return mind.body().effort;
    }
}
