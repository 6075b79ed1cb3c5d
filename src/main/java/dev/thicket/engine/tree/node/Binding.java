package dev.thicket.engine.tree.node;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.expr.Variable;
import org.jspecify.annotations.Nullable;

/**
 * A port of one node, tied to a literal, to an entry of the blackboard, or to nothing. Reading one that has no value of
 * its type ends the run with a message that names the node, unless {@link #tryRead} is used.
 */
public final class Binding {
    private final Port port;
    private final Site site;
    private final int format;
    private final @Nullable String written;
    private final @Nullable Variable entry;

    /** Null also for a literal that does not parse. */
    private final @Nullable Value literal;

    /** Whether the entry is of the blackboard of the node's own tree, and not reached through a remap. */
    private final boolean owned;

    Binding(Port port, Site site, int format, @Nullable String written, @Nullable Variable entry, boolean owned) {
        this.owned = owned;
        this.port = port;
        this.site = site;
        this.format = format;
        this.written = written;
        this.entry = entry;
        Value parsed = new Value();
        this.literal = written != null && entry == null && port.type().parse(written, format, parsed) ? parsed : null;
    }

    /** Whether the node has the attribute, or the port a default. */
    public boolean isGiven() {
        return written != null;
    }

    /** Its text, unless it is absent or refers to an entry. */
    public @Nullable String literal() {
        return entry == null ? written : null;
    }

    /** The number that is written in it, or NaN. */
    public double literalNumber() {
        return literal != null && literal.kind().isNumber() ? literal.number() : Double.NaN;
    }

    public @Nullable Variable entry() {
        return entry;
    }

    /** Its value in the port's type, or null if it has none. The value is the agent's scratch: use it at once. */
    public @Nullable Value tryRead(Agent agent) {
        Value value = agent.scratch();
        if (literal != null) {
            value.set(literal);
            return value;
        }
        if (entry == null) {
            return null;
        }
        agent.blackboard().read(entry.slot(agent.blackboard()), value);
        return Conversions.convert(value, port.type(), format, agent) ? value : null;
    }

    /** As {@link #tryRead}, where the node cannot do without. */
    public Value read(Agent agent) {
        Value value = tryRead(agent);
        if (value == null) {
            throw unreadable(agent);
        }
        return value;
    }

    public double number(Agent agent) {
        return literal != null ? literal.number() : read(agent).number();
    }

    public long integer(Agent agent) {
        return (long) number(agent);
    }

    public boolean flag(Agent agent) {
        return number(agent) != 0;
    }

    public boolean flagOr(Agent agent, boolean ifUnreadable) {
        Value value = tryRead(agent);
        return value == null ? ifUnreadable : value.number() != 0;
    }

    /** A text, or an object's name. */
    public String text(Agent agent) {
        return read(agent).text();
    }

    public Status status(Agent agent) {
        Status status = Status.valueOf(text(agent));
        if (status == Status.IDLE) {
            throw unreadable(agent);
        }
        return status;
    }

    /** How often the entry behind it has been written; 0 if there is none. */
    public long writes(Agent agent) {
        return entry == null ? 0 : agent.blackboard().writes(entry.slot(agent.blackboard()));
    }

    /** Replaces the value of the entry behind it, if there is one. */
    public void write(Agent agent, Value value) {
        if (entry != null) {
            Blackboard blackboard = agent.blackboard();
            int slot = entry.slot(blackboard);
            if (!blackboard.has(slot)) {
                blackboard.create(slot, port.type());
            } else if (blackboard.declared(slot) == Declared.NONE && owned) {
                blackboard.declare(slot, port.type());
            }
            blackboard.write(slot, value);
        }
    }

    public void setNumber(Agent agent, double number) {
        Value value = agent.scratch();
        if (port.type() == Declared.DOUBLE || port.type() == Declared.NONE) {
            value.setReal(number);
        } else {
            value.setInteger((long) number);
        }
        write(agent, value);
    }

    public void setPosition(Agent agent, double x, double y) {
        agent.scratch().setPosition(x, y);
        write(agent, agent.scratch());
    }

    public void setObject(Agent agent, String name) {
        agent.scratch().setObject(name);
        write(agent, agent.scratch());
    }

    private RunFailure unreadable(Agent agent) {
        if (written == null) {
            return site.failure(agent, "needs its port " + port.name() + ".");
        }
        String found = Names.quote(written);
        if (entry != null) {
            Value value = agent.scratch();
            agent.blackboard().read(entry.slot(agent.blackboard()), value);
            found = Names.shorten(written) + ", which is " + value.brief();
        }
        return site.failure(
                agent,
                "needs " + Conversions.inWords(port.type()) + " for " + port.name() + ", but has " + found + ".");
    }
}
