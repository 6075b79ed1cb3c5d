package dev.thicket.engine.tree.node;

import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Keys;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.tree.file.Attributes;
import dev.thicket.engine.tree.file.Direction;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What the library does with a node's attributes when it loads a tree: it checks them, and creates the entries that they name. */
public final class PortChecks {
    private static final Set<Declared> PARSED_AT_LOAD =
            EnumSet.of(Declared.INT, Declared.UNSIGNED, Declared.DOUBLE, Declared.BOOL);
    private static final Set<Declared> READ_FROM_NUMBERS = EnumSet.of(Declared.INT, Declared.UNSIGNED, Declared.STRING);

    private final NodeSetup node;

    private PortChecks(NodeSetup node) {
        this.node = node;
    }

    public static void load(NodeSetup node) {
        PortChecks checks = new PortChecks(node);
        node.definition().attributes().forEach(checks::attribute);
        for (Port port : node.type().ports()) {
            if (port.required() && node.attribute(port.name()) == null) {
                node.warning(
                        port.name(), "lacks its port " + port.name() + ", and cannot run without it. " + port.help());
            }
        }
    }

    private void attribute(String name, String value) {
        Port port = node.type().port(name);
        if (!Attributes.isPort(name, node.format())) {
            reserved(name);
        } else if (port != null) {
            port(port, value);
        } else if (node.type().anyPorts()) {
            port(Port.input(name, Declared.NONE, ""), value);
        } else {
            List<String> known = node.type().ports().stream().map(Port::name).toList();
            node.error(
                    name,
                    "has no port " + Names.quote(name) + "."
                            + (known.isEmpty() ? " It has no ports at all." : Names.suggestion(name, known)));
        }
    }

    private void reserved(String name) {
        if (name.equals("ID") && node.format() == 4) {
            node.error(name, "may not have an ID. To label a node, use name.");
        }
        String meant = name.startsWith("_") ? Names.nearest(name, Attributes.SCRIPTS) : null;
        if (meant != null && !meant.equals(name)) {
            node.warning(name, "has " + name + ", which is ignored. Did you mean " + meant + "?");
        }
    }

    private void port(Port port, String value) {
        String key = Attributes.key(port.name(), value, node.format());
        boolean countsAsLiteral =
                key == null || (node.format() == 4 && !(value.startsWith("{") && value.endsWith("}")));
        if (countsAsLiteral && !port.type().parse(value, new Value())) {
            String words = "needs " + Conversions.inWords(port.type()) + " or a {key} for " + port.name() + ", but has "
                    + Names.quote(value) + ".";
            if (node.format() == 4 && PARSED_AT_LOAD.contains(port.type())) {
                node.error(port.name(), words);
            } else if (key == null) {
                node.warning(port.name(), words);
            }
        }
        if (key != null) {
            entry(port, key);
        } else if (port.direction() != Direction.INPUT
                && port.holds() == Port.Holds.VALUE
                && port.type() != Declared.NONE) {
            node.warning(
                    port.name(),
                    "has nowhere to write " + port.name() + ". Name a key in braces, as in {" + port.name() + "}.");
        }
    }

    private void entry(Port port, String key) {
        Keys keys = node.compilation().keys();
        Blackboard initial = keys.initial();
        int slot = node.variable(key).slot(initial);
        Declared declared = initial.declared(slot);
        if (!initial.has(slot)) {
            initial.create(slot, port.type());
        } else if (!suits(declared, port, keys.declaration(initial.name(slot)) != null)) {
            node.error(
                    port.name(),
                    "takes " + port.name() + " as " + Names.of(port.type()) + ", but the key " + Names.quote(key)
                            + " is already declared as " + Names.of(declared)
                            + ". Use another key, or one that only scripts set, which has no declared type.");
        }
    }

    /** A blackboard document has one type for all numbers, and an object has a position, so those suit more than their own type. */
    private static boolean suits(Declared entry, Port port, boolean fromDocument) {
        if (entry == Declared.NONE
                || entry == Declared.STRING
                || port.type() == Declared.NONE
                || entry == port.type()) {
            return true;
        }
        if (entry == Declared.OBJECT) {
            return port.direction() == Direction.INPUT
                    && (port.type() == Declared.POSITION || port.type() == Declared.STRING);
        }
        return fromDocument && entry == Declared.DOUBLE && READ_FROM_NUMBERS.contains(port.type());
    }
}
