package dev.thicket.engine.tree.library;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.blackboard.Enums;
import dev.thicket.engine.blackboard.LeadingNumber;
import dev.thicket.engine.blackboard.Numbers;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.expr.Variable;
import dev.thicket.engine.tree.file.Category;
import dev.thicket.engine.tree.node.Binding;
import dev.thicket.engine.tree.node.Children;
import dev.thicket.engine.tree.node.Node;
import dev.thicket.engine.tree.node.NodeSetup;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.engine.tree.node.Port;
import dev.thicket.engine.tree.node.Word;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Switch2 to Switch6. */
final class Switch extends Node {
    private static final double TOLERANCE = 0x1p-23;
    private static final Port VARIABLE = Port.input(
                    "variable", Declared.STRING, "The value to look for among the cases, usually a {key}.")
            .optional()
            .naming(NameKind.ALIKE);
    static final List<NodeType> TYPES =
            IntStream.rangeClosed(2, 6).mapToObj(Switch::type).toList();

    private final Operand variable;
    private final Operand[] cases;
    private final Children allowed;
    private final boolean comparesNumbers;

    /** One more than the index of the child left running, or 0. */
    private final Word running;

    private Switch(NodeSetup setup) {
        super(setup);
        Enums enums = setup.compilation().keys().enums();
        variable = new Operand(setup.port(VARIABLE), enums);
        cases = setup.type().ports().stream()
                .skip(1)
                .map(port -> new Operand(setup.port(port), enums))
                .toArray(Operand[]::new);
        allowed = setup.type().children();
        comparesNumbers = setup.format() == 4;
        running = setup.word();
    }

    private static NodeType type(int cases) {
        Stream<Port> ports = IntStream.rangeClosed(1, cases)
                .mapToObj(n -> Port.input("case_" + n, Declared.STRING, "The value that chooses child " + n + ".")
                        .optional()
                        .naming(NameKind.ALIKE));
        return NodeType.of(
                        "Switch" + cases,
                        Category.CONTROL,
                        Groups.BRANCHES,
                        "On every tick, runs the child of the first case that matches the variable, or else its last child.",
                        Switch::new,
                        Stream.concat(Stream.of(VARIABLE), ports).toArray(Port[]::new))
                .taking(new Children(cases + 1, cases + 1, false));
    }

    @Override
    protected Status run(Agent agent) {
        requireChildren(agent, allowed);
        int chosen = 0;
        while (chosen < cases.length && !matches(agent, cases[chosen])) {
            chosen++;
        }
        int before = (int) running.get(agent) - 1;
        if (before >= 0 && before != chosen) {
            children[before].reset(agent);
        }
        Status result = children[chosen].tick(agent);
        running.set(agent, result == Status.RUNNING ? chosen + 1 : 0);
        if (result.isFinished()) {
            resetAll(agent);
        }
        if (agent.explaining()) {
            explain(agent, result, chosen < cases.length ? "case_" + (chosen + 1) + " matched" : "no case matched");
        }
        return result;
    }

    private boolean matches(Agent agent, Operand option) {
        if (comparesNumbers) {
            double wanted = option.number(agent);
            if (Double.isFinite(wanted)) {
                return Math.abs(variable.number(agent) - wanted) <= TOLERANCE;
            }
            if (variable.holdsNumber(agent) && Double.isFinite(variable.number(agent))) {
                return false;
            }
        }
        String text = option.text(agent);
        return text != null && text.equals(variable.text(agent));
    }

    @Override
    protected void stop(Agent agent) {
        running.set(agent, 0);
    }

    /** A port that is read as text. Numbers are compared as that text would be, without making it. */
    private static final class Operand {
        private final Binding port;
        private final Enums enums;
        private final @Nullable Variable entry;
        private final double literalNumber;

        Operand(Binding port, Enums enums) {
            this.port = port;
            this.enums = enums;
            entry = port.entry();
            literalNumber = numberOf(Objects.requireNonNullElse(port.literal(), ""));
        }

        private double numberOf(String text) {
            Value read = new Value();
            return enums.has(text)
                    ? enums.number(text)
                    : LeadingNumber.wholeText(text, read) ? read.number() : Double.NaN;
        }

        @Nullable
        String text(Agent agent) {
            Value value = port.tryRead(agent);
            return value == null ? null : value.text();
        }

        boolean holdsNumber(Agent agent) {
            return entry != null && agent.blackboard().isNumber(entry.slot(agent.blackboard()));
        }

        /** NaN unless it is wholly a number or the name of one. A real has six decimals as text. */
        double number(Agent agent) {
            if (entry == null) {
                return literalNumber;
            }
            if (holdsNumber(agent)) {
                double number = agent.blackboard().number(entry.slot(agent.blackboard()));
                return Numbers.isWhole(number) ? number : Math.rint(number * 1e6) / 1e6;
            }
            String text = text(agent);
            return text == null ? Double.NaN : numberOf(text);
        }
    }
}
