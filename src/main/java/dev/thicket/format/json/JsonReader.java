package dev.thicket.format.json;

import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Place;
import dev.thicket.format.Lines;
import dev.thicket.format.Text;
import dev.thicket.format.UnreadableDocument;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Reads JSON, allowing comments and trailing commas. A duplicate key is refused, since one of the two would be lost. */
public final class JsonReader {
    public static final int DEEPEST = 1_000;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .build())
            .build();

    private final DocumentId document;
    private final String text;
    private final Lines lines;
    private final JsonParser parser;
    private final int deepest;

    private JsonReader(DocumentId document, String text, JsonParser parser, int deepest) {
        this.document = document;
        this.text = text;
        this.lines = new Lines(text);
        this.parser = parser;
        this.deepest = deepest;
    }

    /** Throws {@link UnreadableDocument} with the line and column of what does not parse. */
    public static Data read(DocumentId document, byte[] bytes) {
        return read(document, Text.decode(document, bytes).content());
    }

    public static Data read(DocumentId document, String text) {
        return read(document, text, DEEPEST);
    }

    public static Data read(DocumentId document, String text, int deepest) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text.toCharArray())) {
            return new JsonReader(document, text, parser, deepest).whole();
        }
    }

    private Data whole() {
        try {
            if (parser.nextToken() == null) {
                throw refusal(0, "There is no JSON here. An empty document is written {}.");
            }
            Data data = value("", Data.Span.NONE, 0);
            if (parser.nextToken() != null) {
                throw refusal(
                        tokenStart(),
                        "There is more after the end of the JSON. Look for a brace that closes too early.");
            }
            return data;
        } catch (JacksonException e) {
            TokenStreamLocation at = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
            int offset = (int) Math.max(0, Math.min(text.length(), at.getCharOffset()));
            throw refusal(offset, SyntaxAdvice.of(e.getOriginalMessage(), text, offset));
        }
    }

    private Data value(String pointer, Data.Span key, int depth) {
        int start = tokenStart();
        JsonToken token = parser.currentToken();
        if (token.isStructStart() && depth >= deepest) {
            throw refusal(start, "The JSON is nested deeper than the limit of " + deepest + ".");
        }
        Place place = lines.place(document, pointer, key.equals(Data.Span.NONE) ? start : key.start());
        Object value = switch (token) {
            case START_OBJECT -> members(place, depth);
            case START_ARRAY -> items(place, depth);
            case VALUE_STRING -> parser.getString();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(token, start);
            default -> null;
        };
        int end = token.isNumeric()
                ? start + parser.getStringLength()
                : (int) parser.currentLocation().getCharOffset();
        return new Data(value, place, new Data.Span(start, end), key);
    }

    private Object number(JsonToken token, int start) {
        if (token == JsonToken.VALUE_NUMBER_INT && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
            return parser.getLongValue();
        }
        double number = parser.getDoubleValue();
        if (Double.isInfinite(number)) {
            throw refusal(start, "This number is too large.");
        }
        return number;
    }

    private Map<String, Data> members(Place place, int depth) {
        Map<String, Data> members = new LinkedHashMap<>();
        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
            String name = parser.currentName();
            int start = tokenStart();
            Data earlier = members.get(name);
            if (earlier != null) {
                throw new UnreadableDocument(
                        lines.place(document, place.pointerTo(name), start),
                        "Duplicate key " + Names.quote(name) + ": it is also on line "
                                + earlier.place().line() + ". Remove or rename one of them.");
            }
            parser.nextToken();
            members.put(name, value(place.pointerTo(name), new Data.Span(start, endOfString(start)), depth + 1));
        }
        return Collections.unmodifiableMap(members);
    }

    private List<Data> items(Place place, int depth) {
        List<Data> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(value(place.pointer() + "/" + items.size(), Data.Span.NONE, depth + 1));
        }
        return Collections.unmodifiableList(items);
    }

    private int endOfString(int openingQuote) {
        int at = openingQuote + 1;
        while (text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return at + 1;
    }

    private int tokenStart() {
        return (int) parser.currentTokenLocation().getCharOffset();
    }

    private UnreadableDocument refusal(int offset, String message) {
        return new UnreadableDocument(lines.place(document, "", offset), message);
    }
}
