package dev.thicket.engine.tree;

import dev.thicket.engine.agent.Limits;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.tree.file.Attributes;
import dev.thicket.engine.tree.file.NodeDefinition;
import dev.thicket.engine.tree.file.NodeModel;
import dev.thicket.engine.tree.file.Spot;
import dev.thicket.engine.tree.file.TreeDefinition;
import dev.thicket.engine.tree.file.TreeFile;
import dev.thicket.engine.tree.node.Children;

/** The load errors that the library finds in every tree of a file, whether or not it is used. */
final class StructureChecks {
    /** More would help nobody, and finding the nearest name for each takes time. */
    private static final int MOST_ERRORS = 500;

    private final Catalogue catalogue;
    private final int format;
    private final int deepest;
    private final Findings findings;
    private int errors;

    StructureChecks(Catalogue catalogue, Limits limits, Findings findings) {
        this.catalogue = catalogue;
        this.format = catalogue.files().format();
        this.deepest = limits.nesting();
        this.findings = findings;
    }

    void check(TreeFile file) {
        if (!file.saysFormat4() && Formats.of(file) == 4) {
            findings.warning(
                    file.spot().place(),
                    "The file uses names that only format 4 has, and so runs by those rules. Add BTCPP_format=\"4\" to <root>.");
        }
        for (TreeDefinition tree : file.trees()) {
            tree(tree, file);
        }
        for (NodeModel model : file.subtreeModels().values()) {
            model.ports().forEach(port -> name("port", port.name(), model.spot()));
        }
    }

    private void tree(TreeDefinition tree, TreeFile file) {
        if (format == 4 && tree.id().isEmpty() && file.rootChildren() > 1) {
            error(tree.spot(), "This tree needs an ID. Only one that is alone in its <root> may go without.");
        } else if (format == 4 && catalogue.isTakenInGame(tree.id())) {
            error(
                    tree.spot(),
                    "The tree cannot be called " + Names.quote(tree.id()) + ", since a type of node is. Rename it.");
        }
        name("tree", tree.id(), tree.spot());
        if (tree.root() == null) {
            error(tree.spot(), "The tree " + Names.quote(tree.id()) + " is empty. Give it a top node.");
        } else {
            node(tree.root(), 1);
        }
    }

    private void node(NodeDefinition node, int depth) {
        if (errors >= MOST_ERRORS) {
            return;
        }
        if (depth > deepest) {
            error(node.spot(), Expansion.tooDeep(deepest));
            return;
        }
        Catalogue.Entry entry = catalogue.find(node.type());
        if (!name("type of node", node.type(), node.spot())) {
            return;
        }
        if (entry == null) {
            error(node.spot(), catalogue.unknown(node.type()));
        } else if (!entry.type().children().allow(node.children().size())) {
            Children allowed = entry.type().children();
            String words = node.label() + " " + allowed.mismatch(node.children().size());
            if (allowed.checkedAtLoad() || node.children().isEmpty()) {
                error(node.spot(), words);
            } else {
                findings.warning(node.spot().place(), words + " It will end the run when it is ticked.");
            }
        } else if (Attributes.callsSubtree(node.type()) && !node.attributes().containsKey("ID")) {
            error(node.spot(), node.label() + " needs an ID, which names the tree to run.");
        } else if (Attributes.callsSubtree(node.type())) {
            name("tree", String.valueOf(node.calledTree()), node.spot());
        }
        for (NodeDefinition child : node.children()) {
            node(child, depth + 1);
        }
    }

    /** Whether format 4 allows the name. */
    private boolean name(String what, String name, Spot spot) {
        int forbidden = Attributes.forbiddenIn(name);
        boolean reserved = !what.equals("port") && (name.equals("Root") || name.equals("root"));
        if (format == 3 || (forbidden < 0 && !reserved)) {
            return true;
        }
        error(
                spot,
                "A " + what + " cannot be called " + Names.quote(name) + ": BehaviorTree.CPP "
                        + (reserved
                                ? "reserves that name."
                                : "allows no " + (forbidden <= ' ' ? "white space" : Character.toString(forbidden))
                                        + " in a name."));
        return false;
    }

    private void error(Spot spot, String message) {
        errors++;
        findings.error(spot.place(), message);
    }
}
