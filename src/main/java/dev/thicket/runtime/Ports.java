package dev.thicket.runtime;

import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Enums;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.Port;

/** The ports of one leaf in a tree. Ask for those that it needs while the project loads, and keep them. */
public final class Ports {
    private final NodeSetup setup;

    Ports(NodeSetup setup) {
        this.setup = setup;
    }

    public NodePort number(String name) {
        return bind(name, Declared.DOUBLE);
    }

    public NodePort flag(String name) {
        return bind(name, Declared.BOOL);
    }

    /** A text, or the name of an object. */
    public NodePort text(String name) {
        return bind(name, Declared.STRING);
    }

    public NodePort position(String name) {
        return bind(name, Declared.POSITION);
    }

    /** A value of one of the project's enums, written by its name or its number. */
    public EnumPort enumValue(String name) {
        Enums enums = setup.compilation().keys().enums();
        Binding any = setup.port(Port.inout(name, Declared.NONE, ""));
        String literal = any.literal();
        if (literal != null && !EnumPort.accepts(literal, enums)) {
            setup.error(
                    name,
                    "has " + Names.quote(literal) + " for " + name + ", which the game reads as a value of an enum."
                            + Names.suggestion(literal, Names.candidates(enums.names())));
        }
        return new EnumPort(any, setup.port(Port.inout(name, Declared.INT, "")), enums);
    }

    private NodePort bind(String name, Declared type) {
        Port port = Port.inout(name, type, "");
        Binding binding = setup.port(port);
        String literal = binding.literal();
        if (literal != null && !type.parse(literal, new Value())) {
            setup.error(
                    name,
                    "has " + Names.quote(literal) + " for " + name + ", which the game reads as a " + port.typeName()
                            + ".");
        }
        return new NodePort(binding);
    }
}
