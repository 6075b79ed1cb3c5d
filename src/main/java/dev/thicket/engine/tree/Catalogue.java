package dev.thicket.engine.tree;

import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.file.NodeModel;
import dev.thicket.engine.tree.library.Library;
import dev.thicket.engine.tree.node.NodeType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The node types that the trees of one set of files can use. */
final class Catalogue {
    /**
     * What a node's type stands for.
     *
     * @param standIn the user's stand-in that runs in its place, if any
     * @param runs false for a type that only a palette describes
     */
    record Entry(NodeType type, @Nullable Definition standIn, boolean runs) {}

    private final FileSet files;
    private final ProjectTrees project;
    private final boolean prefersStandIns;
    private final boolean prefersOwnNodes;
    private final OwnNodes.@Nullable Runner runner;
    private final Map<String, NodeType> hosted = new LinkedHashMap<>();
    private final Map<String, NodeModel> ownModels;
    private final Map<String, Optional<Entry>> resolved = new HashMap<>();

    Catalogue(FileSet files, ProjectTrees project, Host host) {
        this.files = files;
        this.project = project;
        prefersStandIns = !host.all(StandIns.Preferred.class).isEmpty();
        prefersOwnNodes = !host.all(OwnNodes.Preferred.class).isEmpty();
        runner = host.all(OwnNodes.Runner.class).stream().findFirst().orElse(null);
        host.all(NodeType.class).forEach(type -> hosted.put(type.id(), type));
        ownModels = NodeModel.nodeTypes(Stream.concat(Stream.of(files.top()), files.files().stream()));
    }

    FileSet files() {
        return files;
    }

    @Nullable
    Entry find(String id) {
        return resolved.computeIfAbsent(id, any -> Optional.ofNullable(resolve(id)))
                .orElse(null);
    }

    private @Nullable Entry resolve(String id) {
        NodeType builtIn = Library.find(id, files.format());
        if (builtIn != null) {
            return new Entry(builtIn, null, true);
        }
        NodeType host = hosted.get(id);
        NodeType thickets = thickets(id);
        Definition standIn = project.standIns().get(id);
        if (host != null && thickets == null && (standIn == null || !prefersStandIns)) {
            return new Entry(host, null, true);
        }
        NodeModel own = thickets == null ? model(id) : inPlaceOf(thickets);
        NodeType inGame = own == null || runner == null ? null : runner.typeFor(own);
        if (inGame != null) {
            return new Entry(inGame, null, true);
        }
        if (standIn != null && (host == null || own != null || prefersStandIns)) {
            return new Entry(StandIns.typeOf(id, standIn, model(id)), standIn, true);
        }
        if (own != null) {
            return new Entry(Unrunnable.describedBy(own), null, false);
        }
        // Format 3 may call a tree as if it were an action, unless the game has a node of that name.
        NodeType type = files.format() == 3 && files.trees().containsKey(id) ? Library.find("SubTree", 3) : thickets;
        return type == null ? null : new Entry(type, null, true);
    }

    /** Thicket's node of this name, which gives way to a game's own. */
    private @Nullable NodeType thickets(String id) {
        return hosted.containsKey(id) ? prefersOwnNodes ? hosted.get(id) : null : Library.extra(id);
    }

    private @Nullable NodeModel inPlaceOf(NodeType thickets) {
        NodeModel own = ownModels.get(thickets.id());
        return own == null ? OwnNodes.inPlaceOf(thickets, files, project) : OwnNodes.agrees(own, thickets) ? null : own;
    }

    /** The palette's entry that these files go by for a type of node, if there is one. */
    @Nullable
    NodeModel model(String id) {
        if (ownModels.containsKey(id)) {
            return ownModels.get(id);
        }
        NodeType thickets = thickets(id);
        if (thickets == null || (project.standIns().containsKey(id) && !project.redefines(thickets))) {
            return project.models().get(id);
        }
        return OwnNodes.inPlaceOf(thickets, files, project);
    }

    /** Whether the user's game would have a node type of this name, so that no tree may have it. */
    boolean isTakenInGame(String id) {
        return Library.find(id, files.format()) != null || ownModels.containsKey(id);
    }

    String unknown(String id) {
        String start = "Unknown node " + Names.quote(id) + ".";
        int format = files.format();
        if (Library.find(id, format == 4 ? 3 : 4) != null) {
            return start
                    + (format == 4
                            ? " It belongs to format 3, and this tree is in format 4." + successorOf(id)
                            : " It needs format 4: add BTCPP_format=\"4\" to <root>.");
        }
        if (id.equals("FallbackStar")) {
            return start + " It belongs to version 2 of the library. Use Fallback.";
        }
        if (id.equals("remap")) {
            return start + " Write each remap as an attribute of its SubTree.";
        }
        if (Category.ofTag(id) != null) {
            return "<" + id + "> needs an ID, which names the node's type.";
        }
        if (files.trees().containsKey(id)) {
            return start + " To call the tree of that name, write <SubTree ID=\"" + Names.shorten(id) + "\"/>.";
        }
        List<String> known = Stream.of(
                        Library.STANDARD.stream()
                                .filter(type -> type.formats().contains(format))
                                .map(NodeType::id),
                        Library.EXTRAS.stream().map(NodeType::id),
                        hosted.keySet().stream(),
                        ownModels.keySet().stream(),
                        project.standIns().keySet().stream(),
                        project.models().keySet().stream())
                .flatMap(Function.identity())
                .toList();
        String meant = Names.nearest(id, known);
        return start
                + (meant != null
                        ? " Did you mean " + Names.quote(meant) + "?"
                        : " If your game defines it, describe it in a palette (<TreeNodesModel>) and give it a stand-in.");
    }

    private static String successorOf(String id) {
        return " The nearest there is "
                + switch (id) {
                    case "SequenceStar" -> "SequenceWithMemory.";
                    case "SubTreePlus" -> "SubTree.";
                    case "RetryUntilSuccesful" -> "RetryUntilSuccessful.";
                    default -> "Precondition.";
                };
    }
}
