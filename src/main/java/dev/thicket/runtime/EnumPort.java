package dev.thicket.runtime;

import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Enums;
import dev.thicket.engine.blackboard.Kind;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.tree.node.Binding;

/** A port that holds a value of one of the project's enums, by its name or by its number. */
public final class EnumPort {
    private final Binding asWritten;
    private final Binding asNumber;
    private final Enums enums;

    EnumPort(Binding asWritten, Binding asNumber, Enums enums) {
        this.asWritten = asWritten;
        this.asNumber = asNumber;
        this.enums = enums;
    }

    static boolean accepts(String literal, Enums enums) {
        return enums.has(literal) || Declared.INT.parse(literal, new Value());
    }

    /** Whether the leaf has this attribute at all. */
    public boolean isGiven() {
        return asNumber.isGiven();
    }

    /** The value's number. Anything but a value's name or a whole number fails the mind's tick. */
    public int value(Mind<?> mind) {
        Value held = asWritten.tryRead(mind.agent);
        double named = held != null && held.kind() == Kind.TEXT ? enums.number(held.text()) : Double.NaN;
        return (int) (Double.isNaN(named) ? asNumber.number(mind.agent) : named);
    }

    /** Writes to the key that the port is tied to, if it is tied to one. */
    public void set(Mind<?> mind, int value) {
        asNumber.setNumber(mind.agent, value);
    }
}
