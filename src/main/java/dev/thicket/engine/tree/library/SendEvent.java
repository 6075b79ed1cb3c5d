package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Event;
import dev.thicket.engine.agent.Limits;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Numbers;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import org.jspecify.annotations.Nullable;

final class SendEvent extends Node {
    private static final int BYTES_OF_AN_EVENT = 100;
    private static final Port NAME = Port.input(
                    "event", Declared.STRING, "The event's name, for a transition's or a reaction's \"on\".")
            .naming(NameKind.EVENT);
    private static final Port VALUE = Port.input(
                    "value", Declared.NONE, "What the event carries, as event.value: a number, a text or a {key}.")
            .naming(NameKind.FIELD)
            .optional();
    static final NodeType TYPE = NodeType.of(
            "SendEvent",
            Category.ACTION,
            Groups.BRAIN,
            "Raises an event that this agent's brain or forest handles on the next tick, and succeeds.",
            SendEvent::new,
            NAME,
            VALUE);

    private final Binding name;
    private final Binding value;

    /** The event itself, if nothing about it comes from the blackboard. */
    private final @Nullable Event constant;

    private SendEvent(NodeSetup setup) {
        super(setup);
        name = setup.port(NAME);
        value = setup.port(VALUE);
        String literal = name.literal();
        constant = literal == null || value.entry() != null ? null : event(literal, literalValue());
    }

    private @Nullable Object literalValue() {
        String text = value.literal();
        double number = text == null ? Double.NaN : Numbers.parseReal(text);
        return Double.isNaN(number) ? text : (Object) number;
    }

    private static Event event(String name, @Nullable Object value) {
        return value == null ? Event.of(name) : Event.of(name, VALUE.name(), value);
    }

    @Override
    protected Status run(Agent agent) {
        if (!agent.make(BYTES_OF_AN_EVENT)) {
            throw site().failure(agent, "sends too many events. " + Limits.MADE_TOO_MUCH);
        }
        agent.raise(
                constant != null
                        ? constant
                        : event(
                                name.text(agent),
                                value.entry() == null
                                        ? literalValue()
                                        : value.read(agent).plain()));
        return Status.SUCCESS;
    }
}
