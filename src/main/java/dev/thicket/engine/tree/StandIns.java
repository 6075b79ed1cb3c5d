package dev.thicket.engine.tree;

import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.DocumentKind;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.document.Duration;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Schema;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.file.NodeModel;
import dev.thicket.engine.tree.file.TreeFile;
import dev.thicket.engine.tree.library.Library;
import dev.thicket.engine.tree.library.SubTree;
import dev.thicket.engine.tree.node.NodeType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The stand-ins document: what runs here in the place of nodes that only the user's game implements. */
public final class StandIns {
    /** A host registers this if its own nodes give way to stand-ins of the same name. A game's real nodes do not. */
    public enum Preferred {
        OVER_THE_HOST
    }

    enum Outcome {
        SUCCESS,
        FAILURE,
        RUNNING
    }

    static final Field<Source> SCRIPT = Field.optional(
            "script",
            Types.SCRIPT,
            "Runs when the node starts. It sees the node's ports by their names, and the tree's keys.");
    static final Field<Duration> DURATION =
            Field.withDefault("duration", Types.DURATION, "0s", "How long the node runs before it has its outcome.");
    static final Field<Outcome> OUTCOME = Field.withDefault(
            "outcome",
            Types.oneOf(Outcome.class),
            Outcome.SUCCESS,
            "How it ends. With running, it goes on until it is halted.");
    static final Field<Source> WHEN = Field.optional(
            "when",
            Types.CONDITION,
            "Decides in place of the outcome: the node succeeds if this is true when its time is up, and fails if not.");
    static final Field<Reference> TREE = Field.optional(
            "tree",
            Types.reference(TreeFile.KIND),
            "A tree to run instead, as file.xml or file.xml#Id. It sees the node's ports and the tree's keys.");
    static final Field<String> NODE = Field.optional(
            "node",
            Types.text(Schema.of("string")
                    .with(
                            "enum",
                            builtIns().stream().map(NodeType::id).distinct().toList())),
            "For a control node or a decorator: the built-in node to run instead, such as Sequence.");

    private static final Shape STAND_IN = Shape.of(
            "stand-in", "What runs in the place of one type of node.", SCRIPT, DURATION, OUTCOME, WHEN, TREE, NODE);
    static final Field<Map<String, Definition>> NODES = Field.withDefault(
            "nodes",
            Types.mapOf(Types.definition(NameKind.NODE), STAND_IN),
            Map.of(),
            "The stand-ins, by the ID of the node that each stands in for.");

    public static final DocumentKind KIND = new DocumentKind(
            "stand-ins",
            Shape.of(
                    "stand-ins document",
                    "What runs here in the place of nodes that only your game implements.",
                    NODES));

    private StandIns() {}

    /** The built-in nodes with children that need no port. */
    static List<NodeType> builtIns() {
        return Library.STANDARD.stream()
                .filter(type -> type.formats().contains(4)
                        && type.children().least() > 0
                        && type.ports().stream().allMatch(port -> port.byDefault() != null))
                .toList();
    }

    /** All of a project's. Of two for one node, the first counts. */
    static Map<String, Definition> of(Documents documents) {
        Map<String, Definition> standIns = new LinkedHashMap<>();
        for (String name : documents.names(KIND.folder())) {
            Definition document = documents.find(new DocumentId(KIND.folder(), name), Definition.class);
            if (document != null) {
                document.get(NODES).forEach(standIns::putIfAbsent);
            }
        }
        return standIns;
    }

    static NodeType typeOf(String id, Definition standIn, @Nullable NodeModel model) {
        String help = "Runs as its stand-in says.";
        NodeType builtIn = standIn.has(TREE) ? null : builtInFor(standIn);
        NodeType type;
        if (standIn.has(TREE)) {
            type = NodeType.of(id, Category.ACTION, "", help, SubTree::new);
        } else if (builtIn != null) {
            type = NodeType.of(id, builtIn.category(), "", help, builtIn.factory())
                    .taking(builtIn.children());
        } else {
            type = NodeType.action(id, "", help, setup -> new StandInAction(setup, standIn));
        }
        return type.describedBy(model);
    }

    static @Nullable NodeType builtInFor(Definition standIn) {
        return builtIns().stream()
                .filter(type -> type.id().equals(standIn.find(NODE)))
                .findFirst()
                .orElse(null);
    }

    /** What decides the memory that it needs. */
    static String shapeOf(Definition standIn) {
        return standIn.has(TREE) ? "tree" : String.valueOf(standIn.find(NODE));
    }
}
