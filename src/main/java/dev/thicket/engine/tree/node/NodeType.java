package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Action;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.file.NodeModel;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A kind of node: its description, and how one is made. A host registers its own with {@code Host.with}.
 *
 * @param group the heading under which the editor's palette lists it
 * @param formats the versions of the file format that have it
 * @param anyPorts whether it takes attributes besides its ports
 */
public record NodeType(
        String id,
        Category category,
        String group,
        String help,
        List<Port> ports,
        List<Integer> formats,
        Children children,
        boolean anyPorts,
        Function<NodeSetup, Node> factory) {

    /** A leaf that runs an action: attempted, started, then ticked from that same tick until it ends or is halted. */
    public static NodeType action(
            String id, String group, String help, Function<NodeSetup, Action> action, Port... ports) {
        return of(id, Category.ACTION, group, help, setup -> new ActionLeaf(setup, action.apply(setup)), ports);
    }

    /** A leaf that succeeds or fails at once. */
    public static NodeType condition(
            String id, String group, String help, Function<NodeSetup, Check> check, Port... ports) {
        return of(id, Category.CONDITION, group, help, setup -> new CheckLeaf(setup, check.apply(setup)), ports);
    }

    public static NodeType of(
            String id, Category category, String group, String help, Function<NodeSetup, Node> factory, Port... ports) {
        return new NodeType(
                id, category, group, help, List.of(ports), List.of(3, 4), Children.of(category), false, factory);
    }

    public NodeType onlyIn(int format) {
        return new NodeType(id, category, group, help, ports, List.of(format), children, anyPorts, factory);
    }

    public NodeType taking(Children count) {
        return new NodeType(id, category, group, help, ports, formats, count, anyPorts, factory);
    }

    /** The same type with the ports of a palette's model, or with any ports if there is none. */
    public NodeType describedBy(@Nullable NodeModel model) {
        List<Port> described =
                model == null ? List.of() : model.ports().stream().map(Port::of).toList();
        return new NodeType(id, category, group, help, described, formats, children, model == null, factory);
    }

    public NodeType withAnyPorts() {
        return new NodeType(id, category, group, help, ports, formats, children, true, factory);
    }

    public @Nullable Port port(String name) {
        return ports.stream()
                .filter(port -> port.name().equals(name))
                .findFirst()
                .orElse(null);
    }
}
