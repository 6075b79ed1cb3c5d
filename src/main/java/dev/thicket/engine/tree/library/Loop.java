package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Refusal;
import dev.thicket.engine.expr.Variable;
import dev.thicket.engine.state.ProgramBound;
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
    private record Items(String text, List<Value> values) implements ProgramBound {}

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

    /** The text of the queue that it is working through. Unlike the parsed items, it survives a saved game or an edit. */
    private final int taken;

    private final int parsed;
    private final Word itemsLeft;
    private final Word childRunning;

    private Loop(NodeSetup setup, Port item) {
        super(setup);
        itemType = item.type();
        queue = setup.port(QUEUE);
        value = setup.port(item);
        ifEmpty = setup.port(IF_EMPTY);
        taken = setup.ref();
        parsed = setup.ref();
        itemsLeft = setup.word();
        childRunning = setup.word();
        String written = queue.literal();
        literal = written == null ? null : parse(written);
        if ("=".equals(setup.attribute(QUEUE.name()))) {
            setup.warning(
                    QUEUE.name(),
                    "reads the key queue here, but BehaviorTree.CPP takes = as the list itself. Write {queue}."
                            + (itemType == Declared.STRING ? "" : Refusal.ENDING));
        }
        Variable read = queue.entry();
        Variable filled = value.entry();
        if (read != null
                && filled != null
                && setup.scope().route(read.name()).equals(setup.scope().route(filled.name()))) {
            setup.warning(
                    item.name(),
                    "writes each item to the key that holds its queue. BehaviorTree.CPP then waits for its own lock, for ever. Use another key.");
        }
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
            if (!itemType.parse(text.substring(start, end), 4, item)) {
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
        } else if (childRunning.get(agent) == 0) {
            // It keeps its copy, but the library looks at the entry before each item, and throws if that has no value.
            queue.read(agent);
        }
        if (childRunning.get(agent) == 0) {
            int left = (int) itemsLeft.get(agent);
            if (left == 0 || !(agent.memory().ref(taken) instanceof String text)) {
                Status result = ifEmpty.status(agent);
                explain(agent, result, "no item is left");
                return result;
            }
            List<Value> items = items(agent, text);
            value.write(agent, items.get(items.size() - left));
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
        Value given = queue.read(agent);
        if (given.kind() != Kind.TEXT) {
            throw failure(agent, wrongQueue() + " It was given " + given.brief() + ".");
        }
        agent.memory().setRef(taken, given.text());
        itemsLeft.set(agent, items(agent, given.text()).size());
        childRunning.set(agent, 0);
    }

    private List<Value> items(Agent agent, String text) {
        Items items = agent.memory().ref(parsed) instanceof Items last ? last : literal;
        if (items == null || !items.text().equals(text)) {
            items = parse(text);
            if (items == null) {
                throw failure(agent, wrongQueue() + " It was given " + Names.quote(text) + ".");
            }
            spend(agent, items.values().size());
            agent.memory().setRef(parsed, items);
        }
        return items.values();
    }
}
