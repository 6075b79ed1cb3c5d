package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.CppType;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Keys;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.expr.Variable;
import dev.thicket.engine.tree.node.Conversions;
import dev.thicket.engine.tree.node.Format3Entry;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.TreeScope;
import org.jspecify.annotations.Nullable;

/** Format 3's SetBlackboard. It copies whatever is there, even nothing, and writes a text by the target's declared type. */
final class Format3SetBlackboard extends BlackboardWrite {
    private final @Nullable Format3Entry from;
    private final @Nullable Format3Entry fixedTarget;

    Format3SetBlackboard(NodeSetup setup) {
        super(setup);
        Keys keys = setup.compilation().keys();
        TreeScope own = setup.scope();
        Variable copied = source;
        String name = targetName.literal();
        from = copied == null ? null : Format3Entry.of(own, copied.name(), keys);
        fixedTarget = name == null ? null : Format3Entry.of(own, name, keys);
    }

    @Override
    protected Status run(Agent agent) {
        Format3Entry to =
                fixedTarget != null ? fixedTarget : Format3Entry.of(scope, targetName.text(agent), agent, site());
        if (from != null) {
            copy(agent, from, to);
        } else {
            writeText(agent, to);
        }
        return Status.SUCCESS;
    }

    private void copy(Agent agent, Format3Entry original, Format3Entry to) {
        Blackboard blackboard = agent.blackboard();
        int read = original.slot(blackboard);
        int slot = to.slot(blackboard);
        boolean firstThroughRemap = to.link(blackboard);
        if (!blackboard.has(slot)) {
            to.create(blackboard, blackboard.declared(read), original.parses(blackboard));
        } else if (firstThroughRemap && cppType(blackboard, slot).clashesWith(cppType(blackboard, read))) {
            throw failure(
                    agent,
                    "copies a key of type " + Names.of(blackboard.declared(read)) + " through a remap to one of type "
                            + Names.of(blackboard.declared(slot)) + ", which format 3 does not allow.");
        }
        blackboard.read(read, agent.scratch());
        blackboard.write(slot, agent.scratch());
    }

    /** The game chooses the type of a blackboard document's key. */
    private static CppType cppType(Blackboard blackboard, int slot) {
        return blackboard.keys().declaration(blackboard.name(slot)) != null
                ? CppType.UNKNOWN
                : CppType.of(blackboard.declared(slot));
    }

    private void writeText(Agent agent, Format3Entry to) {
        Blackboard blackboard = agent.blackboard();
        Value written = literal(agent);
        int slot = to.slot(blackboard);
        boolean firstThroughRemap = to.link(blackboard);
        if (!blackboard.has(slot)) {
            to.create(blackboard, Declared.NONE, false);
        } else if (!firstThroughRemap && to.parses(blackboard)) {
            parse(agent, written, blackboard.declared(slot), 3);
            if (blackboard.declared(slot) == Declared.STATUS) {
                Conversions.statusToNumber(written);
            }
        } else if (!firstThroughRemap && CppType.of(blackboard.declared(slot)).isNumber()) {
            throw failure(agent, "writes text over a number, which format 3 does not allow.");
        }
        blackboard.write(slot, written);
    }
}
