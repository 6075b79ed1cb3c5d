package dev.thicket.sandbox.link;

import dev.thicket.engine.compile.ActionField;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.forest.ForestFields;
import dev.thicket.engine.tree.StandIns;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.file.NodeModel;
import dev.thicket.engine.tree.file.TreeFile;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.format.Sources;
import dev.thicket.sandbox.CompiledScenario;
import dev.thicket.sandbox.Project;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Compiles a scenario so that a game does all that the world would, and the leaves that its palettes describe. */
public final class LinkedScenarios {
    private LinkedScenarios() {}

    /** Throws as {@link Project#scenario} does. */
    public static CompiledScenario compile(Sources sources, Host world, String name) {
        Host host = remote(world);
        Project project = Project.open(sources, host);
        List<NodeModel> leaves = paletteLeaves(project.documents());
        // Of two node types with one id the later counts, and the world's are described more exactly.
        Host withPalettes = Host.EMPTY
                .withLimits(host.limits())
                .withAll(leaves.stream().map(LinkedScenarios::nodeType).toList())
                .withAll(host.all(Object.class));
        CompiledScenario scenario = project.on(withPalettes).scenario(name);
        Set<DocumentId> used = new HashSet<>(scenario.documents());
        leaves.forEach(model -> used.add(model.spot().place().document()));
        return new CompiledScenario(name, scenario.program(), used);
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
                .with(new RemoteMove.Maker(world.all(ActionField.class)));
    }

    private static List<NodeModel> paletteLeaves(Documents documents) {
        var files = documents.names(TreeFile.KIND).stream()
                .map(name -> documents.find(new DocumentId(TreeFile.KIND, name), TreeFile.class))
                .filter(Objects::nonNull);
        return NodeModel.nodeTypes(files).values().stream()
                .filter(model -> isLeaf(model.category()))
                .toList();
    }

    private static NodeType nodeType(NodeModel model) {
        return RemoteNode.of(
                model.id(),
                model.category(),
                model.ports().stream().map(Port::of).toList());
    }

    private static boolean isLeaf(Category category) {
        return category == Category.ACTION || category == Category.CONDITION;
    }
}
