package dev.thicket.manual;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A command of the manual, and the lines shown under it. */
record Example(String place, String command, List<String> shown) {
    private static final String GAP = "…";

    boolean showsOutput() {
        return shown.stream().anyMatch(line -> !line.isBlank());
    }

    /** A gap stands for any text within a line, or for any lines if it has one to itself. */
    boolean agreesWith(String output) {
        String pattern = tidy(String.join("\n", shown))
                .lines()
                .map(line -> line.strip().equals(GAP)
                        ? "(?s:.*\n)?"
                        : Stream.of(line.split(GAP, -1)).map(Pattern::quote).collect(Collectors.joining(".*")) + "\n")
                .collect(Collectors.joining());
        return tidy(output).matches(pattern);
    }

    private static String tidy(String text) {
        return text.stripTrailing()
                .lines()
                .map(line -> line.stripTrailing() + "\n")
                .collect(Collectors.joining());
    }
}
