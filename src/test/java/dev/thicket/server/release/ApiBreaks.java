package dev.thicket.server.release;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** How a later OpenAPI description would break a program that was written against an earlier one. */
final class ApiBreaks {
    private static final String ANY = "any";

    /** A server may take more than it did and promise more than it did, but neither less. */
    private enum Way {
        REQUEST,
        ANSWER
    }

    private final JsonNode earlier;
    private final JsonNode later;
    private final List<String> breaks = new ArrayList<>();
    private final Set<List<Object>> compared = new HashSet<>();

    private ApiBreaks(JsonNode earlier, JsonNode later) {
        this.earlier = earlier;
        this.later = later;
    }

    static List<String> between(JsonNode earlier, JsonNode later) {
        var found = new ApiBreaks(earlier, later);
        earlier.required("paths")
                .forEachEntry((path, methods) ->
                        found.each(path, methods, later.path("paths").path(path), found::compareRoutes));
        return found.breaks;
    }

    private interface Comparison {
        void compare(String place, JsonNode was, JsonNode is);
    }

    private void each(String place, JsonNode was, JsonNode is, Comparison comparison) {
        for (var entry : was.properties()) {
            String inner = place + " " + entry.getKey();
            if (is.has(entry.getKey())) {
                comparison.compare(inner, resolved(earlier, entry.getValue()), resolved(later, is.get(entry.getKey())));
            } else {
                breaks.add(inner + " is gone");
            }
        }
    }

    private void compareRoutes(String place, JsonNode was, JsonNode is) {
        JsonNode known = parameters(was);
        each(
                place,
                known,
                parameters(is),
                (inner, old, now) -> compareSchemas(inner, old.path("schema"), now.path("schema"), Way.REQUEST));
        parameters(is).forEachEntry((name, now) -> compareNeed(place + " " + name, known.path(name), now));
        compareNeed(place + " body", was.path("requestBody"), is.path("requestBody"));
        compareContent(place + " body", was.path("requestBody"), is.path("requestBody"), Way.REQUEST);
        each(
                place,
                was.path("responses"),
                is.path("responses"),
                (inner, old, now) -> compareContent(inner, old, now, Way.ANSWER));
    }

    private void compareNeed(String place, JsonNode was, JsonNode is) {
        if (is.path("required").asBoolean(false) && !was.path("required").asBoolean(false)) {
            breaks.add(place + " is now required");
        }
    }

    private void compareContent(String place, JsonNode was, JsonNode is, Way way) {
        each(
                place,
                was.path("content"),
                is.path("content"),
                (inner, old, now) -> compareSchemas(inner, old.path("schema"), now.path("schema"), way));
    }

    private void compareSchemas(String place, JsonNode was, JsonNode is, Way way) {
        if (!compared.add(List.of(was, is, way)) && was.toString().contains("$ref")) {
            return;
        }
        Map<String, JsonNode> old = byType(earlier, was);
        Map<String, JsonNode> now = byType(later, is);
        Set<String> wider = (way == Way.REQUEST ? now : old).keySet();
        if (!wider.contains(ANY) && !wider.containsAll((way == Way.REQUEST ? old : now).keySet())) {
            breaks.add("%s was %s and is %s".formatted(place, old.keySet(), now.keySet()));
        }
        old.forEach((type, schema) -> {
            if (now.containsKey(type) && !type.equals("null")) {
                compareAlike(place, schema, now.get(type), way);
            }
        });
    }

    private void compareAlike(String place, JsonNode was, JsonNode is, Way way) {
        if (was.has("format") && !was.get("format").equals(is.get("format"))) {
            breaks.add(place + " is no longer " + was.get("format").asString());
        }
        if (is.has("enum")
                && (was.has("enum") ? !texts(is, "enum").containsAll(texts(was, "enum")) : way == Way.REQUEST)) {
            breaks.add(place + " is now only " + texts(is, "enum"));
        }
        Set<String> required = texts(way == Way.REQUEST ? is : was, "required");
        required.removeAll(texts(way == Way.REQUEST ? was : is, "required"));
        required.forEach(field ->
                breaks.add(place + " " + field + (way == Way.REQUEST ? " is now required" : " may now be missing")));
        for (var field : was.path("properties").properties()) {
            JsonNode now = is.path("properties").get(field.getKey());
            if (now == null) {
                breaks.add(place + " " + field.getKey() + " is gone");
            } else {
                compareSchemas(place + " " + field.getKey(), field.getValue(), now, way);
            }
        }
        for (String part : List.of("items", "additionalProperties")) {
            if (was.path(part).isObject()) {
                compareSchemas(place + " " + part, was.get(part), is.path(part), way);
            }
        }
    }

    private static Map<String, JsonNode> byType(JsonNode description, JsonNode written) {
        JsonNode schema = resolved(description, written);
        Map<String, JsonNode> types = new TreeMap<>();
        schema.path("oneOf").forEach(choice -> types.putAll(byType(description, choice)));
        texts(schema, "type").forEach(type -> types.putIfAbsent(type, schema));
        return types.isEmpty() ? Map.of(ANY, schema) : types;
    }

    private static JsonNode parameters(JsonNode route) {
        ObjectNode byName = JsonMapper.shared().createObjectNode();
        route.path("parameters")
                .forEach(one -> byName.set(
                        one.required("in").asString() + " "
                                + one.required("name").asString(),
                        one));
        return byName;
    }

    private static Set<String> texts(JsonNode schema, String keyword) {
        JsonNode value = schema.path(keyword);
        return (value.isString() ? Stream.of(value) : value.valueStream())
                .map(JsonNode::asString)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static JsonNode resolved(JsonNode description, JsonNode node) {
        return node.has("$ref")
                ? description.requiredAt(node.get("$ref").asString().substring(1))
                : node;
    }
}
