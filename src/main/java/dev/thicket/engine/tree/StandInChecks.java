package dev.thicket.engine.tree;

import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.expr.Dialect;
import dev.thicket.engine.expr.Expression;
import dev.thicket.engine.expr.Variable;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.file.TreeFile;
import dev.thicket.engine.tree.library.Library;
import dev.thicket.engine.tree.node.NodeType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the mistakes of a stand-ins document. */
final class StandInChecks {
    private static final List<Field<?>> OF_A_SCRIPT =
            List.of(StandIns.SCRIPT, StandIns.DURATION, StandIns.OUTCOME, StandIns.WHEN);

    private StandInChecks() {}

    static void check(Definition document, ProjectTrees project, Host host, Findings findings) {
        Set<String> known = new LinkedHashSet<>();
        project.files()
                .flatMap(file -> file.models().stream())
                .filter(model -> model.category() != Category.SUBTREE)
                .forEach(model -> known.add(model.id()));
        project.files().flatMap(TreeFile::nodes).forEach(node -> known.add(node.type()));
        document.get(StandIns.NODES).forEach((id, standIn) -> {
            checkFields(standIn, findings);
            checkUse(id, standIn, project, known, findings);
            for (Field<Source> field : List.of(StandIns.SCRIPT, StandIns.WHEN)) {
                if (standIn.has(field)) {
                    Expression.check(
                            standIn.get(field), name -> new Variable(name, 0), Dialect.TREE, host.limits(), findings);
                }
            }
            if (standIn.has(StandIns.TREE)) {
                new TreeCompiler(project, host, findings).choose(standIn.get(StandIns.TREE));
            }
        });
    }

    static void checkFields(Definition standIn, Findings findings) {
        if (Stream.of(
                                standIn.has(StandIns.TREE),
                                standIn.has(StandIns.NODE),
                                OF_A_SCRIPT.stream().anyMatch(standIn::has))
                        .filter(Boolean::booleanValue)
                        .count()
                > 1) {
            findings.error(
                    standIn.place(),
                    "A stand-in is a tree, a built-in node, or a script with a duration and an outcome. Keep only one of those.");
        }
        if (standIn.has(StandIns.WHEN) && standIn.has(StandIns.OUTCOME)) {
            findings.warning(standIn.place(StandIns.OUTCOME), "The outcome is not used, since \"when\" decides it.");
        }
        if (standIn.has(StandIns.NODE) && StandIns.builtInFor(standIn) == null) {
            String node = standIn.get(StandIns.NODE);
            findings.error(
                    standIn.place(StandIns.NODE),
                    Names.quote(node) + " cannot stand in."
                            + Names.suggestion(
                                    node,
                                    StandIns.builtIns().stream()
                                            .map(NodeType::id)
                                            .toList()));
        }
    }

    private static void checkUse(
            String id, Definition standIn, ProjectTrees project, Set<String> known, Findings findings) {
        DocumentId first = project.standIns().getOrDefault(id, standIn).place().document();
        String meant = Names.nearest(id, known);
        if (Library.find(id, 3) != null && Library.find(id, 4) != null) {
            findings.warning(standIn.place(), id + " is built in, so this stand-in is never used.");
        } else if (!first.equals(standIn.place().document())) {
            findings.warning(
                    standIn.place(),
                    "This is never used, since " + first + " has a stand-in for " + Names.quote(id) + " too.");
        } else if (!known.contains(id)) {
            findings.warning(
                    standIn.place(),
                    "No tree or palette has a node " + Names.quote(id) + "."
                            + (meant == null ? "" : " Did you mean " + Names.quote(meant) + "?"));
        }
    }
}
