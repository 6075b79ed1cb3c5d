package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Keys;
import dev.thicket.engine.expr.Variable;
import java.util.function.ToIntFunction;

/**
 * A key as one blackboard of format 3 sees it, with two facts on which that version's type rules hang. Each fact is a
 * hidden entry without a value, so that it is saved and restored with the rest.
 */
public final class Format3Entry {
    private final Variable variable;
    private final int[] links;
    private final int parser;

    private Format3Entry(TreeScope scope, String key, Variable variable, ToIntFunction<String> slots) {
        this.variable = variable;
        links = scope.passedOnTheWay(key).stream().mapToInt(slots).toArray();
        parser = slots.applyAsInt(Keys.scoped("parses", scope.route(key).get(0)));
    }

    public static Format3Entry of(TreeScope scope, String key, Keys keys) {
        return new Format3Entry(scope, key, scope.variable(key, keys), keys::slot);
    }

    /** For a key whose name is known only as the tree runs. */
    public static Format3Entry of(TreeScope scope, String key, Agent agent, Site site) {
        return new Format3Entry(scope, key, scope.variable(key, agent, site), agent.blackboard()::slot);
    }

    public int slot(Blackboard blackboard) {
        return variable.slot(blackboard);
    }

    /**
     * Notes a use, and says whether it is the first through a remap. A subtree's blackboard learns of its caller's entry
     * only then, and that use is checked as the making of an entry is.
     */
    public boolean link(Blackboard blackboard) {
        boolean first = links.length > 0 && !blackboard.has(links[0]);
        for (int index = 0; first && index < links.length; index++) {
            blackboard.create(links[index], Declared.NONE);
        }
        return first;
    }

    /** Whether it can turn text into its type. One that a port made can, and one that the game set cannot. */
    public boolean parses(Blackboard blackboard) {
        return blackboard.has(parser);
    }

    public void create(Blackboard blackboard, Declared type, boolean parses) {
        blackboard.create(slot(blackboard), type);
        if (parses) {
            blackboard.create(parser, Declared.NONE);
        }
    }
}
