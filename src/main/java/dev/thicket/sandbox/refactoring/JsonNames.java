package dev.thicket.sandbox.refactoring;

import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.expr.Dialect;
import dev.thicket.engine.expr.Mention;
import dev.thicket.format.Lines;
import dev.thicket.format.Sources;
import dev.thicket.format.json.JsonReader;
import dev.thicket.sandbox.refactoring.Occurrence.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds every name in a JSON document, by what its schema says each field is. */
final class JsonNames {
    static final String EVENT = "event";

    private static final Set<String> EXPRESSIONS = Set.of("condition", "expression", "script");
    /** What means the same for every agent of a scenario. */
    private static final Set<String> SHARED =
            Set.of(Subject.AGENT.toString(), Subject.FACTION.toString(), Subject.ROUTE.toString());

    private final DocumentId document;
    private final String text;
    private final Lines lines;
    private final Cast cast;
    private final List<Occurrence> found = new ArrayList<>();

    private JsonNames(DocumentId document, String text, Data data) {
        this.document = document;
        this.text = text;
        this.lines = new Lines(text);
        this.cast = new Cast(data);
    }

    /** In written order. */
    static List<Occurrence> in(DocumentId document, String text, Map<String, Object> schema) {
        Data data = JsonReader.read(document, text);
        JsonNames names = new JsonNames(document, text, data);
        new SchemaWalk(schema, names::visit).over(data);
        return names.found;
    }

    private void visit(Data data, Map<?, ?> schema) {
        Naming.at(data.place()).ifPresent(naming -> named(data, naming));
        if (!(data.value() instanceof String value)) {
            return;
        }
        String type = String.valueOf(schema.get("x-type"));
        if (schema.get("x-refers-to") instanceof String target) {
            reference(data, new Literal(value, text, data.span()), target);
        } else if (EXPRESSIONS.contains(type)) {
            expression(data, new Literal(value, text, data.span()));
        } else if (type.equals(EVENT) || type.equals(Subject.KEY.toString())) {
            add(data, type, Role.READS, new Literal(value, text, data.span()), 0, value.length());
        }
    }

    private void named(Data data, Naming naming) {
        Data.Span quoted = naming.inKey() ? data.keySpan() : data.span();
        if (!quoted.equals(Data.Span.NONE)
                && JsonReader.read(document, text.substring(quoted.start(), quoted.end()))
                                .value()
                        instanceof String name) {
            add(data, naming.subject().toString(), naming.role(), new Literal(name, text, quoted), 0, name.length());
        }
    }

    private void reference(Data data, Literal literal, String target) {
        String value = literal.value();
        int hash = target.equals(Sources.TREES) ? value.lastIndexOf('#') : -1;
        if (hash < 0) {
            add(
                    data,
                    target,
                    Role.READS,
                    literal,
                    0,
                    (target.equals(Subject.AGENT.toString()) ? cast.entryOf(value) : value).length());
            return;
        }
        add(data, target, Role.READS, literal, 0, hash);
        // The tree's ID means what it means in that file.
        Unit file = Unit.of(new DocumentId(target, value.substring(0, hash)));
        found.add(new Occurrence(
                Subject.SUBTREE.toString(),
                value.substring(hash + 1),
                Role.READS,
                file,
                data.place(),
                literal.span(hash + 1, value.length())));
    }

    private void expression(Data data, Literal literal) {
        for (Mention mention : Mention.in(literal.value(), Dialect.PLAIN)) {
            if (!mention.name().startsWith(EVENT + ".")) {
                Role role = !mention.writes() ? Role.READS : mention.reads() ? Role.UPDATES : Role.WRITES;
                int start = mention.start() + (mention.name().startsWith("@") ? 1 : 0);
                add(data, Subject.KEY.toString(), role, literal, start, mention.end());
            }
        }
    }

    private void add(Data data, String target, Role role, Literal literal, int start, int end) {
        String pointer = data.place().pointer();
        Data.Span span = literal.span(start, end);
        Unit unit = new Unit(document, SHARED.contains(target) ? "" : cast.agentAt(pointer));
        found.add(new Occurrence(
                target,
                literal.value().substring(start, end),
                role,
                unit,
                lines.place(document, pointer, span.start()),
                span));
    }
}
