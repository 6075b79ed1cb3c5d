package dev.thicket.sandbox.link;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Type;
import dev.thicket.engine.tree.file.Attributes;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.file.Direction;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A tree's action node, performed by the game. */
final class RemoteNode extends RemoteAction {
    private record Output(Binding binding, Declared type) {}

    private final Map<String, Binding> inputs = new LinkedHashMap<>();
    private final Map<String, Output> outputs = new LinkedHashMap<>();

    private RemoteNode(NodeSetup setup) {
        super(new Deed(setup.type().id(), true), setup.word());
        Stream<Port> undescribed = setup.definition().attributes().keySet().stream()
                .filter(name ->
                        Attributes.isPort(name, setup.format()) && setup.type().port(name) == null)
                .map(name -> Port.input(name, Declared.NONE, ""));
        for (Port port :
                Stream.concat(setup.type().ports().stream(), undescribed).toList()) {
            Binding binding = setup.port(port);
            if (port.direction() != Direction.OUTPUT) {
                inputs.put(port.name(), binding);
            }
            if (port.direction() != Direction.INPUT) {
                outputs.put(port.name(), new Output(binding, port.type()));
            }
        }
    }

    /** A type of leaf with the same description, which the game runs. */
    static NodeType like(NodeType type) {
        NodeType remote = of(type.id(), type.category(), type.ports());
        return type.anyPorts() ? remote.withAnyPorts() : remote;
    }

    static NodeType of(String id, Category category, List<Port> ports) {
        Port[] all = ports.toArray(Port[]::new);
        return category == Category.CONDITION
                ? NodeType.condition(id, "", "", setup -> agent -> holds(agent, id), all)
                : NodeType.action(id, "", "", RemoteNode::new, all);
    }

    private static boolean holds(Agent agent, String condition) {
        Boolean answer = puppet(agent).condition(condition);
        agent.because(answer == null ? "the game did not say that it holds" : "as the game reports");
        return answer != null && answer;
    }

    @Override
    Map<String, @Nullable Object> fields(Agent agent) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        inputs.forEach((name, binding) -> {
            Value value = binding.tryRead(agent);
            if (value != null) {
                fields.put(name, value.plain());
            }
        });
        return fields;
    }

    @Override
    void take(Agent agent, Definition result) {
        result.get(AgentNews.OUTPUTS)
                .forEach(
                        (port, given) -> write(agent, port, given, puppet(agent).findings()));
    }

    private void write(Agent agent, String port, Data given, Findings findings) {
        Output output = outputs.get(port);
        var value = new Value();
        if (output == null) {
            findings.error(
                    given.place(),
                    "The node has no output " + Names.quote(port) + "." + Names.suggestion(port, outputs.keySet()));
        } else if (!value.setPlain(given.plain())) {
            Type.expected("a number, text, a position or a list of positions", given, findings);
        } else if (value.kind() == Kind.TEXT && !agent.program().limits().allowsText(value.text())) {
            findings.error(given.place(), agent.program().limits().textTooLong());
        } else {
            if (value.kind() == Kind.TEXT && output.type == Declared.OBJECT) {
                value.setObject(value.text());
            }
            output.binding.write(agent, value);
        }
    }
}
