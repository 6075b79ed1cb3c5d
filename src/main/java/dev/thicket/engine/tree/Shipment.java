package dev.thicket.engine.tree;

import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.tree.file.Attributes;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.file.NodeDefinition;
import dev.thicket.engine.tree.file.TreeFile;
import dev.thicket.engine.tree.library.Library;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a C++ game needs in order to run a behaviour's trees.
 *
 * @param entries the files that the behaviour names, and those whose trees they call without including them
 * @param files those, and all that they include
 * @param palette the nodes in them that BehaviorTree.CPP lacks
 */
public record Shipment(int format, List<DocumentId> entries, List<DocumentId> files, List<Palette.Item> palette) {
    /** Nodes need no stand-in for this, and nothing need be free of errors. */
    public static Shipment of(DocumentId behaviour, Documents documents, Host host) {
        ProjectTrees project = new ProjectTrees(documents);
        TreeCompiler compiler = new TreeCompiler(project, host, new Findings());
        Set<DocumentId> files = new LinkedHashSet<>();
        Set<String> used = new HashSet<>();
        int format = 3;
        for (TreeFile top : filesNamedBy(behaviour, project, host)) {
            Catalogue catalogue = compiler.open(top);
            bringInCalledFiles(catalogue.files());
            format = Math.max(format, catalogue.files().format());
            for (TreeFile file : catalogue.files().files()) {
                files.add(file.id());
                file.nodes()
                        .map(NodeDefinition::type)
                        .filter(type -> Library.find(type, catalogue.files().format()) == null)
                        .forEach(used::add);
            }
        }
        List<Palette.Item> palette = Palette.of(documents, host).stream()
                .filter(item -> item.source() != Palette.Provider.LIBRARY
                        && item.type().category() != Category.SUBTREE
                        && used.contains(item.type().id()))
                .toList();
        return new Shipment(format, notIncluded(files, project), List.copyOf(files), palette);
    }

    private static List<TreeFile> filesNamedBy(DocumentId behaviour, ProjectTrees project, Host host) {
        if (behaviour.kind().equals(TreeFile.KIND)) {
            return Stream.ofNullable(project.file(behaviour.name())).toList();
        }
        Reference reference = new Reference(behaviour.kind(), behaviour.name(), Place.top(behaviour));
        Compilation compilation = new Compilation(host, project.documents(), TreeChecks.TICK_RATE, new Findings());
        compilation.declareAll();
        return compilation.program(compilation.behaviour(reference)).behaviours(Tree.class).stream()
                .map(tree -> project.file(tree.document().name()))
                .filter(Objects::nonNull)
                .toList();
    }

    private static void bringInCalledFiles(FileSet set) {
        for (int done = 0; done < set.files().size(); done++) {
            set.files()
                    .get(done)
                    .nodes()
                    .filter(node -> Attributes.callsSubtree(node.type()))
                    .forEach(node -> set.called(String.valueOf(node.calledTree()), node));
        }
    }

    private static List<DocumentId> notIncluded(Set<DocumentId> files, ProjectTrees project) {
        Set<DocumentId> entries = new LinkedHashSet<>(files);
        project.files()
                .filter(file -> files.contains(file.id()))
                .forEach(file -> file.includes()
                        .forEach(include ->
                                entries.remove(Includes.target(file, include, project.documents(), new Findings()))));
        return List.copyOf(entries);
    }
}
