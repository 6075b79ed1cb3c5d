package dev.thicket.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Columns for a terminal: the first to the left, and the rest to the right. */
final class Table {
    private final List<List<String>> rows = new ArrayList<>();

    Table(Object... headings) {
        add(headings);
    }

    void add(Object... cells) {
        rows.add(Stream.of(cells).map(String::valueOf).toList());
    }

    /** With a blank line before it. A table of headings alone prints nothing. */
    void print(PrintWriter out) {
        if (rows.size() == 1) {
            return;
        }
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        out.println();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - row.get(column).length());
                line.append(column == 0 ? row.get(column) + padding : "  " + padding + row.get(column));
            }
            out.println(line.toString().stripTrailing());
        }
    }
}
