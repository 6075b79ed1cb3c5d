package dev.thicket.benchmark;

import dev.thicket.runtime.Design;
import dev.thicket.runtime.Mind;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What one more agent adds to the heap that survives a collection. The creature is shared, so it is not counted. */
final class StateSize {
    private static final int AGENTS = 50_000;

    private StateSize() {}

    static double ofThicket(boolean scripted) {
        Design<Creature> design = ThicketTrees.design(TreeShape.fiftyNodes(), scripted);
        Creature creature = new Creature(0);
        return of(() -> {
            Mind<Creature> mind = design.spawn(creature, 0);
            mind.tick();
            return mind;
        });
    }

    static double ofGdxAi() {
        TreeShape shape = TreeShape.fiftyNodes();
        Creature creature = new Creature(0);
        return of(() -> {
            var tree = GdxTrees.spawn(shape, creature);
            tree.step();
            return tree;
        });
    }

    private static double of(Supplier<Object> spawn) {
        Object[] agents = new Object[AGENTS];
        long before = retained();
        Arrays.setAll(agents, index -> spawn.get());
        long after = retained();
        // Using the agents afterwards keeps them alive through the collection.
        return (after - before)
                / (double) Stream.of(agents).filter(Objects::nonNull).count();
    }

    private static long retained() {
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
