package dev.thicket.engine.tree;

import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.file.NodeModel;
import dev.thicket.engine.tree.file.TreeDefinition;
import dev.thicket.engine.tree.file.TreeFile;
import dev.thicket.engine.tree.library.Library;
import dev.thicket.engine.tree.node.NodeType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that a tree of a project can be built from. */
public final class Palette {
    /** Who provides a type of node. */
    public enum Provider {
        LIBRARY,
        THICKET,
        WORLD,
        PROJECT
    }

    /** A type of node or a tree, with the document and the model that describe it if it is the project's own. */
    public record Item(
            NodeType type,
            Provider source,
            @Nullable DocumentId document,
            @Nullable NodeModel model) {}

    private static final String OWN_NODES = "Your nodes";

    private Palette() {}

    /** For the project as a whole. */
    public static List<Item> of(Documents documents, Host host) {
        return of(documents, host, null);
    }

    /**
     * Where several would have one ID, it lists the one that would run.
     *
     * @param seenFrom the name of the tree document that is to use them, since palettes may disagree
     */
    public static List<Item> of(Documents documents, Host host, @Nullable String seenFrom) {
        ProjectTrees project = new ProjectTrees(documents);
        TreeFile viewer = seenFrom == null ? null : project.file(seenFrom);
        Catalogue catalogue = viewer == null ? null : new TreeCompiler(project, host, new Findings()).open(viewer);
        Map<String, Item> replaceable = new LinkedHashMap<>();
        Library.EXTRAS.forEach(type -> replaceable.put(type.id(), new Item(type, Provider.THICKET, null, null)));
        host.all(NodeType.class)
                .forEach(type -> replaceable.put(type.id(), new Item(type, Provider.WORLD, null, null)));
        Map<String, NodeModel> models = new LinkedHashMap<>(project.models());
        for (String id : project.models().keySet()) {
            Item thickets = replaceable.get(id);
            NodeModel model = catalogue != null
                    ? catalogue.model(id)
                    : thickets == null ? models.get(id) : firstDiffering(project.modelsOf(id), thickets.type());
            if (model != null && (thickets == null || !OwnNodes.agrees(model, thickets.type()))) {
                models.put(id, model);
                replaceable.put(
                        id,
                        own(
                                Unrunnable.describedBy(model),
                                "A node of your game. To run here it needs a stand-in.",
                                model.spot().document(),
                                model));
            }
        }
        project.standIns().forEach((id, standIn) -> {
            NodeModel model = models.get(id);
            DocumentId document = standIn.place().document();
            NodeType type = model == null ? StandIns.typeOf(id, standIn, null) : Unrunnable.describedBy(model);
            replaceable.put(
                    id,
                    own(
                            type,
                            "A node of your game. Here its stand-in in " + document + " runs.",
                            model == null ? document : model.spot().document(),
                            model));
        });
        return Stream.of(
                        Library.STANDARD.stream().map(type -> new Item(type, Provider.LIBRARY, null, null)),
                        replaceable.values().stream()
                                .map(Palette::whereNotBuiltIn)
                                .filter(Objects::nonNull),
                        project.files().flatMap(Palette::trees))
                .flatMap(Function.identity())
                .toList();
    }

    private static @Nullable NodeModel firstDiffering(List<NodeModel> models, NodeType type) {
        return models.stream()
                .filter(model -> !OwnNodes.agrees(model, type))
                .findFirst()
                .orElse(null);
    }

    private static Item own(NodeType type, String help, DocumentId document, @Nullable NodeModel model) {
        return new Item(
                NodeType.of(type.id(), type.category(), OWN_NODES, help, type.factory())
                        .taking(type.children()),
                Provider.PROJECT,
                document,
                model);
    }

    private static @Nullable Item whereNotBuiltIn(Item item) {
        List<Integer> free = item.type().formats().stream()
                .filter(format -> Library.find(item.type().id(), format) == null)
                .toList();
        return free.isEmpty()
                ? null
                : free.size() > 1
                        ? item
                        : new Item(item.type().onlyIn(free.get(0)), item.source(), item.document(), item.model());
    }

    private static Stream<Item> trees(TreeFile file) {
        Map<String, NodeModel> models = file.subtreeModels();
        return file.trees().stream()
                .map(TreeDefinition::id)
                .filter(id -> !id.isEmpty())
                .distinct()
                .map(id -> new Item(
                        NodeType.of(
                                id,
                                Category.SUBTREE,
                                "Subtrees",
                                "Runs the tree " + id + " of " + file.id().name() + ".",
                                Unrunnable::new),
                        Provider.PROJECT,
                        file.id(),
                        models.get(id)));
    }
}
