package dev.thicket.engine.tree;

import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.file.NodeDefinition;
import dev.thicket.engine.tree.node.Alarms;
import dev.thicket.engine.tree.node.EnumPorts;
import dev.thicket.engine.tree.node.Loading;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.PortChecks;
import dev.thicket.engine.tree.node.Remapping;
import dev.thicket.engine.tree.node.TreeScope;
import dev.thicket.engine.tree.node.Word;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Makes the nodes of an expanded tree, in the library's order: a node's ports before its children. */
final class Loader {
    private final Compilation compilation;
    private final Consumer<NodeSetup> observer;
    private final String signature;
    private final int firstMark;
    private final Alarms alarms;
    private final Tree.Placed[] placed;
    private final Set<DocumentId> warnedOfExtensions = new HashSet<>();
    private final Map<String, NodeDefinition> withoutStandIn = new LinkedHashMap<>();
    private int made;

    /** @param observer sees each node once its ports have been loaded */
    Loader(Compilation compilation, String signature, int size, Consumer<NodeSetup> observer) {
        this.compilation = compilation;
        this.observer = observer;
        this.signature = signature;
        firstMark = compilation.layout().marks(signature, size + 1);
        alarms = new Alarms(
                firstMark + size, name -> new Word(compilation.layout().words(signature + name, 1)));
        placed = new Tree.Placed[size];
    }

    Tree load(Instance top, DocumentId document) {
        int format = top.catalogue().files().format();
        node(top, TreeScope.root(top.id().document() + "#" + top.id().tree(), format), List.of());
        return new Tree(document, signature, List.of(placed), alarms, format == 4);
    }

    /** The first use of each type that only a palette describes. */
    Collection<NodeDefinition> withoutStandIn() {
        return withoutStandIn.values();
    }

    private Node node(Instance instance, TreeScope scope, List<Integer> path) {
        int index = made++;
        Loading loading =
                new Loading(compilation, instance.catalogue().files().format(), signature, alarms, warnedOfExtensions);
        NodeSetup setup =
                new NodeSetup(loading, instance.type(), instance.definition(), instance.id(), scope, index, firstMark);
        Catalogue.Entry entry = instance.entry();
        if (entry != null && !entry.runs()) {
            withoutStandIn.putIfAbsent(
                    instance.id().document() + "#" + entry.type().id(), instance.definition());
        }
        if (entry != null && entry.standIn() != null) {
            compilation
                    .findings()
                    .addAll(compilation
                            .documents()
                            .findings(entry.standIn().place().document()));
        }
        TreeScope inner = loadPorts(instance, setup);
        observer.accept(setup);
        List<Integer> below = instance.calls()
                ? Stream.concat(path.stream(), Stream.of(instance.id().number()))
                        .toList()
                : path;
        for (Instance child : instance.children()) {
            setup.children().add(node(child, inner, below));
        }
        Node node = instance.isSound() ? instance.type().factory().apply(setup) : new Unrunnable(setup);
        placed[index] = new Tree.Placed(node, path);
        return node;
    }

    /** Gives the scope of the node's children. */
    private static TreeScope loadPorts(Instance instance, NodeSetup setup) {
        if (instance.type().category() == Category.SUBTREE) {
            return Remapping.forSubtree(
                    setup,
                    instance.catalogue()
                            .files()
                            .subtreeModel(String.valueOf(instance.definition().calledTree())));
        }
        PortChecks.load(setup);
        EnumPorts.check(setup);
        return instance.calls() && !instance.children().isEmpty()
                ? Remapping.forStandIn(
                        setup, instance.children().get(0).catalogue().files().format())
                : setup.scope();
    }
}
