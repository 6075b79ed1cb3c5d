package dev.thicket.sandbox.link;

import dev.thicket.engine.compile.ActionField;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.forest.ForestFields;
import dev.thicket.engine.tree.OwnNodes;
import dev.thicket.engine.tree.StandIns;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.file.NodeModel;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.format.Sources;
import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.Project;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiles a scenario so that a game does all that the world would, and the leaves that its palettes describe. */
public final class LinkedScenarios {
    private LinkedScenarios() {}

    /** Throws as {@link Project#scenario} does. */
    public static CompiledScenario compile(Sources sources, Host world, String name) {
        return Project.open(sources, remote(world)).scenario(name);
    }

    private static Host remote(Host world) {
        List<Object> kept = world.all(Object.class).stream()
                .filter(each -> !(each instanceof ActionField || each instanceof StandIns.Preferred))
                .map(each -> each instanceof NodeType type && isLeaf(type.category()) ? RemoteNode.like(type) : each)
                .toList();
        // Of two kinds for one folder the first counts. This one lets actions have fields that only the game knows.
        return Host.EMPTY
                .withLimits(world.limits())
                .with(ForestFields.kind(world.takingPlainFields()))
                .withAll(kept)
                .with((OwnNodes.Runner) LinkedScenarios::leaf)
                .with(new RemoteMove.Maker(world.all(ActionField.class)));
    }

    private static @Nullable NodeType leaf(NodeModel model) {
        return isLeaf(model.category())
                ? RemoteNode.of(
                        model.id(),
                        model.category(),
                        model.ports().stream().map(Port::of).toList())
                : null;
    }

    private static boolean isLeaf(Category category) {
        return category == Category.ACTION || category == Category.CONDITION;
    }
}
