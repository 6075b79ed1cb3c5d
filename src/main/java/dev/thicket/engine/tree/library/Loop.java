package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Decorator;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.Word;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** LoopInt, LoopDouble, LoopBool and LoopString. */
final class Loop extends Decorator {
    /** The items of a queue, kept with its text so that an unchanged entry is not parsed again. */
    private record Items(String text, List<Value> values) {}

    private static final Port QUEUE = Port.input(
            "queue", Declared.NONE, "The items, separated by semicolons, or a {key} that holds such a text.");
    private static final Port IF_EMPTY = Port.input("if_empty", Declared.STATUS, "Its result when no item is left.")
            .byDefault("SUCCESS");
    static final List<NodeType> TYPES = List.of(
            type("LoopInt", Declared.INT, "whole number"),
            type("LoopDouble", Declared.DOUBLE, "number"),
            type("LoopBool", Declared.BOOL, "true or false"),
            type("LoopString", Declared.STRING, "text"));

    private final Declared itemType;
    private final Binding queue;
    private final Binding value;
    private final Binding ifEmpty;
    private final @Nullable Items literal;
    private final int taken;
    private final Word itemsLeft;
    private final Word childRunning;

    private Loop(NodeSetup setup, Port item) {
        super(setup);
        itemType = item.type();
        queue = setup.port(QUEUE);
        value = setup.port(item);
        ifEmpty = setup.port(IF_EMPTY);
        taken = setup.ref();
        itemsLeft = setup.word();
        childRunning = setup.word();
        String written = queue.literal();
        literal = written == null ? null : parse(written);
        if (literal == null && queue.entry() == null) {
            setup.error(QUEUE.name(), wrongQueue());
        }
    }

    private static NodeType type(String id, Declared itemType, String noun) {
        Port item = Port.output("value", itemType, "The key that takes each item in turn.");
        return NodeType.of(
                        id,
                        Category.DECORATOR,
                        Groups.LOOPS,
                        "Runs its child once for each " + noun
                                + " in a list, one item a tick. Fails when the child fails.",
                        setup -> new Loop(setup, item),
                        QUEUE,
                        item,
                        IF_EMPTY)
                .onlyIn(4);
    }

    private String wrongQueue() {
        return "needs a queue of items of type " + Names.of(itemType) + ", separated by semicolons and without spaces.";
    }

    /** Null if an item does not parse. */
    private @Nullable Items parse(String text) {
        List<Value> values = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int end = text.indexOf(';', start) < 0 ? text.length() : text.indexOf(';', start);
            Value item = new Value();
            if (!itemType.parse(text.substring(start, end), item)) {
                return null;
            }
            values.add(item);
            start = end + 1;
        }
        return new Items(text, values);
    }

    @Override
    protected Status run(Agent agent) {
        if (isIdle(agent)) {
            takeQueue(agent);
        }
        if (childRunning.get(agent) == 0) {
            int left = (int) itemsLeft.get(agent);
            if (left == 0 || !(agent.memory().ref(taken) instanceof Items items)) {
                Status result = ifEmpty.status(agent);
                explain(agent, result, "no item is left");
                return result;
            }
            value.write(agent, items.values().get(items.values().size() - left));
            itemsLeft.set(agent, left - 1);
        }
        if (isIdle(agent)) {
            markRunning(agent);
        }
        Status result = tickChild(agent);
        childRunning.set(agent, result == Status.RUNNING ? 1 : 0);
        return result == Status.FAILURE ? result : Status.RUNNING;
    }

    private void takeQueue(Agent agent) {
        Items items = literal != null ? literal : fromEntry(agent);
        agent.memory().setRef(taken, items);
        itemsLeft.set(agent, items.values().size());
        childRunning.set(agent, 0);
    }

    private Items fromEntry(Agent agent) {
        Value entry = queue.read(agent);
        if (entry.kind() == Kind.TEXT) {
            if (agent.memory().ref(taken) instanceof Items last && last.text().equals(entry.text())) {
                return last;
            }
            Items items = parse(entry.text());
            if (items != null) {
                spend(agent, items.values().size());
                return items;
            }
        }
        throw failure(agent, wrongQueue() + " It was given " + entry.brief() + ".");
    }
}
