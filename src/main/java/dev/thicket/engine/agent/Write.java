package dev.thicket.engine.agent;

import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Key;
import dev.thicket.engine.blackboard.KeyType;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Type;
import org.jspecify.annotations.Nullable;

/** Replaces a value on the agent's own blackboard. */
public record Write(String key, @Nullable Object plain) implements Input {
    /** Checks that the blackboard has the key and that the value suits it. Null once an error has been reported. */
    public static @Nullable Write checked(
            Blackboard blackboard, Limits limits, String key, Data value, Findings findings) {
        Key declared = blackboard.keys().declaration(key);
        int slot = blackboard.find(key);
        if (declared == null && (slot < 0 || !blackboard.has(slot))) {
            findings.error(
                    value.place(),
                    "The blackboard has no key " + Names.quote(key) + "."
                            + Names.suggestion(
                                    key, Names.candidates(blackboard.keys().declaredNames())));
            return null;
        }
        Write write = new Write(key, value.plain());
        if (!write.convert(blackboard, new Value())) {
            KeyType type = declared == null ? null : declared.type();
            String wanted = type == null ? "a number, text, a position or a list of positions" : type.inWords();
            return Type.expected(wanted + " for " + Names.quote(key), value, findings);
        }
        if (write.plain instanceof String text && !limits.allowsText(text)) {
            findings.error(value.place(), limits.textTooLong());
            return null;
        }
        return write;
    }

    @Override
    public void deliver(Agent agent) {
        writeTo(agent.blackboard(), agent.scratch());
    }

    /** Writes at once, as when an agent is set up. A value that no longer suits its key is left out. */
    public void writeTo(Blackboard blackboard, Value scratch) {
        if (convert(blackboard, scratch)) {
            blackboard.write(blackboard.slot(key), scratch);
        }
    }

    private boolean convert(Blackboard blackboard, Value into) {
        Key declared = blackboard.keys().declaration(key);
        return declared == null ? into.setPlain(plain) : declared.convert(plain, into);
    }
}
