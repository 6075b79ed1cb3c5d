package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Keys;
import dev.thicket.engine.expr.Variable;
import dev.thicket.engine.state.Layout;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The blackboard of a tree or of one use of a subtree. All of them live in the agent's one blackboard, under names that
 * keep them apart, so a scope only says under which names a key is to be found.
 */
public final class TreeScope {
    /** How many keys a tree may make up as it runs, beyond those written in it. */
    private static final int MOST_LATE_KEYS = 1_000;

    private final @Nullable TreeScope parent;
    private final String name;
    private final int format;

    // Filled while the tree loads, and only read afterwards.
    private final Map<String, String> remaps = new HashMap<>();
    private final Set<String> literals = new HashSet<>();
    private boolean forwards;

    private TreeScope(@Nullable TreeScope parent, String name, int format) {
        this.parent = parent;
        this.name = name;
        this.format = format;
    }

    /** The agent's own blackboard, as the tree of this name sees it. */
    public static TreeScope root(String tree, int format) {
        return new TreeScope(null, tree, format);
    }

    TreeScope inner(int callerIndex, int innerFormat) {
        return new TreeScope(this, Layout.fingerprint(name + "/" + callerIndex), innerFormat);
    }

    void remap(String key, String parentsKey) {
        remaps.put(key, parentsKey);
    }

    void forwardTheRest() {
        forwards = true;
    }

    /** Gives the scope an entry of its own, which hides any that it would forward to. */
    void keep(String key) {
        literals.add(key);
    }

    /** The name of this scope's own entry for a key, whether or not it has one. */
    public String own(String key) {
        return parent == null ? key : Keys.scoped(name, key);
    }

    /** The names under which a key is looked for, in order. It is created under the last. */
    public List<String> route(String key) {
        if (format == 4 && key.startsWith("@")) {
            return List.of(key.substring(1));
        }
        String outer = remaps.getOrDefault(key, forwards && (format == 3 || !key.startsWith("_")) ? key : null);
        if (parent == null || outer == null) {
            return List.of(own(key));
        }
        List<String> onwards = parent.route(outer);
        return literals.contains(key)
                ? Stream.concat(Stream.of(own(key)), onwards.stream()).toList()
                : onwards;
    }

    /** Resolves a key while the program compiles. */
    public Variable variable(String key, Keys keys) {
        int[] slots = route(key).stream().mapToInt(keys::slot).toArray();
        Arrays.stream(slots).forEach(keys::markRead);
        return new Variable(key, slots);
    }

    /** Resolves a key whose name is known only now, for one agent. */
    public Variable variable(String key, Agent agent, Site site) {
        Blackboard blackboard = agent.blackboard();
        int[] slots = route(key).stream().mapToInt(blackboard::slot).toArray();
        if (blackboard.size() - blackboard.keys().size() > MOST_LATE_KEYS) {
            throw site.failure(
                    agent, "names a new key, past the limit of " + MOST_LATE_KEYS + " made up during a run.");
        }
        return new Variable(key, slots);
    }
}
