package dev.thicket.sandbox.dryrun;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.tree.OwnNodes;
import dev.thicket.engine.tree.file.Attributes;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.file.NodeModel;
import dev.thicket.engine.tree.file.TreeDefinition;
import dev.thicket.engine.tree.file.TreeFile;
import dev.thicket.engine.tree.library.Library;
import dev.thicket.engine.tree.node.Children;
import dev.thicket.engine.tree.node.NodeType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The leaves of a tree's dry run: each ID answers from a list that it goes round, and every call is noted. */
final class Stubs {
    private final Map<String, List<Status>> lists;
    private final @Nullable List<Status> byDefault;
    private final Allowance allowance;
    private List<String> calls = new ArrayList<>();

    Stubs(Map<String, List<Status>> lists, @Nullable List<Status> byDefault, Allowance allowance) {
        this.lists = lists;
        this.byDefault = byDefault;
        this.allowance = allowance;
    }

    /** A type for each leaf of the files' palettes, each that has a list, and with a default list each that nothing defines. */
    List<NodeType> typesFor(List<TreeFile> files) {
        Map<String, NodeModel> models = NodeModel.nodeTypes(files.stream());
        Set<String> ids = new LinkedHashSet<>();
        models.values().stream()
                .filter(model -> Children.of(model.category()).allow(0))
                .forEach(model -> ids.add(model.id()));
        if (byDefault != null) {
            Set<String> trees = files.stream()
                    .flatMap(file -> file.trees().stream())
                    .map(TreeDefinition::id)
                    .collect(Collectors.toSet());
            files.stream()
                    .flatMap(TreeFile::nodes)
                    .filter(node -> node.children().isEmpty()
                            && Category.ofTag(node.type()) == null
                            && !Attributes.callsSubtree(node.type())
                            && !trees.contains(node.type()))
                    .forEach(node -> ids.add(node.type()));
        }
        ids.removeIf(id -> isThickets(id, models.get(id)));
        ids.addAll(lists.keySet());
        return ids.stream()
                .map(id -> type(id, byDefault == null || lists.containsKey(id) ? models.get(id) : null))
                .toList();
    }

    private static boolean isThickets(String id, @Nullable NodeModel model) {
        NodeType extra = Library.extra(id);
        return extra != null && (model == null || OwnNodes.agrees(model, extra));
    }

    private NodeType type(String id, @Nullable NodeModel model) {
        Iterator<Status> answers = answers(lists.getOrDefault(id, byDefault));
        return NodeType.action(id, "", "", setup -> new Action() {
                    @Override
                    public Status tick(Agent agent) {
                        if (!answers.hasNext()) {
                            throw setup.site()
                                    .failure(
                                            agent,
                                            "has no results to give. List them in \"stubs\", or add a \"defaultStub\".");
                        }
                        Status answer = answers.next();
                        note(id + ":" + answer);
                        return answer;
                    }

                    @Override
                    public void halt(Agent agent) {
                        note(id + ":HALTED");
                    }
                })
                .describedBy(model);
    }

    private static Iterator<Status> answers(@Nullable List<Status> list) {
        return list == null
                ? Collections.emptyIterator()
                : Stream.iterate(0, index -> (index + 1) % list.size())
                        .map(list::get)
                        .iterator();
    }

    private void note(String call) {
        allowance.charge(call);
        calls.add(call);
    }

    /** The calls since this was last asked. */
    List<String> takeCalls() {
        List<String> taken = calls;
        calls = new ArrayList<>();
        return taken;
    }
}
