package dev.thicket.sandbox.debug;

import dev.thicket.engine.agent.Program;
import dev.thicket.engine.agent.Status;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.expr.Dialect;
import dev.thicket.engine.expr.Likeness;
import dev.thicket.engine.trace.EventType;
import dev.thicket.engine.trace.NodeId;
import dev.thicket.engine.tree.Tree;
import dev.thicket.sandbox.frame.Outline;
import dev.thicket.world.Sensor;
import dev.thicket.world.Stage;
import dev.thicket.world.Systems;
import dev.thicket.world.Trace;
import dev.thicket.world.scenario.Spawn;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a breakpoint against a scenario, and makes its trigger. */
final class BreakpointReader {
    private final Breakpoint breakpoint;
    private final Place place;
    private final Stage stage;
    private final Findings findings;

    BreakpointReader(Breakpoint breakpoint, int index, Stage stage, Findings findings) {
        this.breakpoint = breakpoint;
        this.place = new Place(DocumentId.REQUEST, "/breakpoints/" + index, 0, 0);
        this.stage = stage;
        this.findings = findings;
    }

    /** Null once an error has been reported. */
    @Nullable
    Trigger read() {
        List<Program> programs = programs();
        checkFields();
        if (findings.hasErrors()) {
            return null;
        }
        String agent = breakpoint.agent();
        return switch (breakpoint.type()) {
            case EVENT -> EventTrigger.onType(agent, pattern(Objects.requireNonNull(breakpoint.event())));
            case SEQUENCE ->
                EventTrigger.onSequence(
                        agent, known("sequence", breakpoint.sequence(), inAny(programs, Outline::sequences)));
            case STATE ->
                EventTrigger.onState(agent, known("state", breakpoint.state(), inAny(programs, Outline::states)));
            case EXPRESSION -> onCondition(programs);
            case NODE -> onNode(inAny(programs, Tree::nodeIds));
        };
    }

    /** One that matches no type of event would never stop the run. */
    private EventPattern pattern(String text) {
        var pattern = new EventPattern(text);
        List<String> types = Trace.ALL.stream().map(EventType::name).toList();
        if (types.stream().noneMatch(pattern::matches)) {
            List<String> families = types.stream()
                    .filter(type -> type.contains("."))
                    .map(type -> type.replaceFirst("\\..*", ".*"))
                    .distinct()
                    .toList();
            findings.error(
                    at("event"),
                    "A run's trace has no event " + Names.quote(text) + "."
                            + Names.suggestion(text, text.endsWith("*") ? families : types));
        }
        return pattern;
    }

    /** Nor would a condition that compares a sensor with a word that it never holds. */
    private void checkWords(Source condition) {
        for (Likeness alike : Likeness.in(condition.text(), Dialect.PLAIN)) {
            List<Likeness.Operand> operands = alike.operands();
            Systems.SENSORS.stream()
                    .filter(sensor -> operands.stream()
                            .anyMatch(key -> key.sort() == Likeness.Sort.NAME
                                    && key.text().equals(sensor.key().name())))
                    .map(Sensor::names)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .ifPresent(kind -> operands.stream()
                            .filter(text -> text.sort() == Likeness.Sort.TEXT)
                            .forEach(text -> checkWord(kind, text.text(), condition)));
        }
    }

    private void checkWord(NameKind kind, String word, Source condition) {
        List<String> known = kind.equals(NameKind.AGENT)
                ? stage.spawns().stream().map(Spawn::name).toList()
                : kind.equals(NameKind.FACTION)
                        ? IntStream.range(0, stage.factions().size())
                                .mapToObj(stage.factions()::name)
                                .toList()
                        : kind.words();
        if (!word.isEmpty() && !known.contains(word)) {
            findings.error(condition.place(), Names.unknown(kind.noun(), word, known));
        }
    }

    private List<Program> programs() {
        String agent = breakpoint.agent();
        Stream<Spawn> spawns = agent == null
                ? stage.spawns().stream()
                : Stream.ofNullable(stage.spawn(new Reference("agent", agent, at("agent")), findings));
        return spawns.map(Spawn::program).distinct().toList();
    }

    private void checkFields() {
        List<String> needed = breakpoint.type() == Breakpoint.Kind.NODE
                ? List.of("document", "tree", "node")
                : List.of(breakpoint.type().toString());
        Map<String, @Nullable Object> given = new LinkedHashMap<>();
        given.put("sequence", breakpoint.sequence());
        given.put("state", breakpoint.state());
        given.put("event", breakpoint.event());
        given.put("expression", breakpoint.expression());
        given.put("document", breakpoint.document());
        given.put("tree", breakpoint.tree());
        given.put("node", breakpoint.node());
        given.put("status", breakpoint.type() == Breakpoint.Kind.NODE ? null : breakpoint.status());
        given.forEach((field, value) -> {
            if (needed.contains(field) != (value != null)) {
                String verb = value == null ? "needs" : "takes no";
                findings.error(place, "A breakpoint of type %s %s \"%s\".".formatted(breakpoint.type(), verb, field));
            }
        });
    }

    /** Without an agent, it is enough that the condition suits one of them. */
    private Trigger onCondition(List<Program> programs) {
        var source = new Source(Objects.requireNonNull(breakpoint.expression()), at("expression"));
        checkWords(source);
        var refusals = new Findings();
        if (programs.stream().allMatch(program -> Probe.compile(source, program, refusals) == null)) {
            refusals.errors().stream().limit(1).forEach(findings::add);
        }
        return new ConditionTrigger(breakpoint.agent(), source);
    }

    private Trigger onNode(List<NodeId> nodes) {
        String document = known(
                "document",
                breakpoint.document(),
                nodes.stream()
                        .map(node -> node.document().toString())
                        .distinct()
                        .toList());
        List<NodeId> inDocument = nodes.stream()
                .filter(node -> node.document().toString().equals(document))
                .toList();
        findings.refuseErrors();
        String tree = known(
                "tree",
                breakpoint.tree(),
                inDocument.stream().map(NodeId::tree).distinct().toList());
        findings.refuseErrors();
        int number = Objects.requireNonNull(breakpoint.node());
        List<NodeId> inTree =
                inDocument.stream().filter(node -> node.tree().equals(tree)).toList();
        if (inTree.stream().noneMatch(node -> node.number() == number)) {
            int last = inTree.stream().mapToInt(NodeId::number).max().orElse(0);
            findings.error(at("node"), "The tree has no node %d. Its nodes are 0 to %d.".formatted(number, last));
        }
        DocumentId id = inTree.get(0).document();
        Status status = breakpoint.status() == null
                ? null
                : Types.oneOf(Status.class).read(Data.of(breakpoint.status(), at("status")), findings);
        return new NodeTrigger(
                breakpoint.agent(),
                node -> node.number() == number
                        && node.tree().equals(tree)
                        && node.document().equals(id),
                status);
    }

    private String known(String field, @Nullable String given, Collection<String> names) {
        String name = Objects.requireNonNull(given);
        if (!names.contains(name)) {
            String subject = breakpoint.agent() == null ? "No agent runs a " : breakpoint.agent() + " runs no ";
            findings.error(at(field), subject + field + " " + Names.quote(name) + "." + Names.suggestion(name, names));
        }
        return name;
    }

    private static <T> List<T> inAny(List<Program> programs, Function<Program, List<T>> parts) {
        return programs.stream().map(parts).flatMap(List::stream).distinct().toList();
    }

    private Place at(String field) {
        return new Place(DocumentId.REQUEST, place.pointerTo(field), 0, 0);
    }
}
