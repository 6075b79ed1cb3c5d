package dev.thicket.sandbox.refactoring;

import dev.thicket.engine.document.Data;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shows a visitor each value of a document with the schema that describes it. Unlike a read by the document's shape, it
 * reaches the parts that hold mistakes too.
 */
record SchemaWalk(Map<?, ?> root, BiConsumer<Data, Map<?, ?>> visitor) {
    void over(Data document) {
        visit(document, root);
    }

    private void visit(Data data, Map<?, ?> described) {
        Map<?, ?> schema = choices(described)
                .max(Comparator.comparingInt(choice -> fit(data, choice)))
                .orElse(Map.of());
        visitor.accept(data, schema);
        List<Data> items = data.items();
        Map<String, Data> members = data.members();
        if (items != null && schema.get("items") instanceof Map<?, ?> item) {
            items.forEach(each -> visit(each, item));
        } else if (members != null) {
            members.forEach((name, member) -> {
                Map<?, ?> property = part(schema, "properties", name);
                if (property != null) {
                    visit(member, property);
                } else if (schema.get("additionalProperties") instanceof Map<?, ?> any) {
                    visit(member, any);
                }
            });
        }
    }

    private Stream<Map<?, ?>> choices(Map<?, ?> schema) {
        if (schema.get("$ref") instanceof String reference) {
            Map<?, ?> named = part(root, "$defs", reference.substring(reference.lastIndexOf('/') + 1));
            return named == null ? Stream.empty() : choices(named);
        }
        return schema.get("anyOf") instanceof List<?> any && !schema.containsKey("x-type")
                ? any.stream().flatMap(choice -> choices((Map<?, ?>) choice))
                : Stream.of(schema);
    }

    /** How well a choice suits a value: not at all if of another type or constant, and else by the fields it knows. */
    private static int fit(Data data, Map<?, ?> choice) {
        Map<String, Data> members = data.members();
        if ((members != null) != "object".equals(choice.get("type"))
                || (data.items() != null) != "array".equals(choice.get("type"))) {
            return -1;
        }
        int known = 0;
        for (Map.Entry<String, Data> member : (members == null ? Map.<String, Data>of() : members).entrySet()) {
            Map<?, ?> property = part(choice, "properties", member.getKey());
            Object constant = property == null ? null : property.get("const");
            if (constant != null && !constant.equals(member.getValue().value())) {
                return -1;
            }
            known += property == null ? 0 : 1;
        }
        return known;
    }

    private static @Nullable Map<?, ?> part(Map<?, ?> schema, String keyword, String name) {
        return schema.get(keyword) instanceof Map<?, ?> parts && parts.get(name) instanceof Map<?, ?> part
                ? part
                : null;
    }
}
