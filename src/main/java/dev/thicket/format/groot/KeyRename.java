package dev.thicket.format.groot;

import dev.thicket.engine.tree.file.Attributes;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Renames a key wherever a part mentions it. A subtree's own key of that name is renamed too, along with the remaps that
 * feed it, so every tree goes on doing what it did whichever blackboard it is given.
 */
record KeyRename(String from, String to, int format) {
    /** Ports that hold a bare key or a script, as {@code type.port}. */
    private static final List<String> BARE_KEYS = List.of(
            "SetBlackboard.output_key",
            "UnsetBlackboard.key",
            "WasEntryUpdated.entry",
            "SkipUnlessUpdated.entry",
            "WaitValueUpdate.entry");

    private static final List<String> SCRIPTS = List.of(
            "Script.code",
            "ScriptCondition.code",
            "Precondition.if",
            "WeightedRandom.weights",
            "UtilitySelector.scores");

    /** Text in quotes, a number, a call, or a name (group 1). */
    private static final Pattern TOKEN =
            Pattern.compile("'[^']*+'|\\d[\\w.]*+|\\w++\\s*+\\(|([@\\w](?:\\w|\\.(?=[A-Za-z_]))*+)");

    void applyTo(Part part) {
        if (part.role == Role.PORT) {
            part.attributes.computeIfPresent("default", (name, value) -> inBraces(value));
            if (part.parent != null && Attributes.callsSubtree(part.parent.type)) {
                part.attributes.replace("name", from, to);
            }
        } else if (part.role == Role.NODE) {
            part.attributes.replaceAll((name, value) -> value == null ? null : inAttribute(part.type, name, value));
            if (Attributes.callsSubtree(part.type) && Attributes.isPort(from, 3) && part.attributes.containsKey(from)) {
                part.attributes.put(to, part.attributes.remove(from));
            }
        }
    }

    private String inAttribute(String type, String name, String value) {
        boolean braced = Attributes.braced(value, format) != null;
        if (Attributes.SCRIPTS.contains(name) || (!braced && SCRIPTS.contains(type + "." + name))) {
            return TOKEN.matcher(value)
                    .replaceAll(token ->
                            Matcher.quoteReplacement(token.group(1) == null ? token.group() : bare(token.group())));
        }
        if (!Attributes.isPort(name, 3)) {
            return value;
        }
        if (!braced && (BARE_KEYS.contains(type + "." + name) || (format == 3 && type.equals("SubTree")))) {
            return bare(value);
        }
        boolean namedLikeItsPort =
                name.equals(from) && from.equals(Attributes.key(name, value, format)) && !Attributes.callsSubtree(type);
        return namedLikeItsPort ? "{" + to + "}" : inBraces(value);
    }

    private String inBraces(String value) {
        String key = Attributes.braced(value, format);
        return key == null ? value : value.replace("{" + key + "}", "{" + bare(key) + "}");
    }

    private String bare(String key) {
        return key.equals(from) ? to : key.equals("@" + from) ? "@" + to : key;
    }
}
