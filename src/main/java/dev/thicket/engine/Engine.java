package dev.thicket.engine;

import dev.thicket.engine.brain.BrainCompiler;
import dev.thicket.engine.brain.BrainFields;
import dev.thicket.engine.compile.BlackboardFields;
import dev.thicket.engine.compile.EnumFields;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.forest.ForestCompiler;
import dev.thicket.engine.forest.ForestFields;
import dev.thicket.engine.trace.DeclaredEvents;
import dev.thicket.engine.tree.StandIns;
import dev.thicket.engine.tree.TreeCompiler;
import dev.thicket.engine.tree.file.TreeFile;

/** Adds the engine's own kinds of document to what a world or a game has registered. */
public final class Engine {
    private Engine() {}

    /** Call it last, since a forest's actions take the fields registered so far. */
    public static Host complete(Host host) {
        return host.with(ForestFields.kind(host))
                .with(BrainFields.KIND)
                .with(BlackboardFields.KIND)
                .with(DeclaredEvents.KIND)
                .with(StandIns.KIND)
                .with(EnumFields.KIND)
                .withBehaviours(TreeFile.KIND, TreeCompiler::compile)
                .withBehaviours(ForestFields.FOLDER, ForestCompiler::compile)
                .withBehaviours(BrainFields.FOLDER, BrainCompiler::compile);
    }
}
