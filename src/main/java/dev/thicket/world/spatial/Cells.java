package dev.thicket.world.spatial;

/**
 * Square cells over the arena, numbered row by row. An index sorts its entries by cell, so that any run of cells in a
 * row is one run of entries.
 */
final class Cells {
    /** Finding where a line crosses a row is as much {@link Effort} as this many checks. */
    static final int CHECKS_OF_A_ROW = 4;

    final int columns;
    final int rows;
    private final double size;
    private final double perMetre;

    /** About as many cells as asked for, but none narrower than {@code smallest}. */
    Cells(double width, double height, int wanted, double smallest) {
        double even = Math.sqrt(width * height / Math.max(1, wanted));
        size = Math.max(Math.max(smallest, even), Math.max(width, height) / Math.max(1, wanted));
        perMetre = 1 / size;
        columns = Math.max(1, (int) Math.ceil(width / size));
        rows = Math.max(1, (int) Math.ceil(height / size));
    }

    int count() {
        return columns * rows;
    }

    int column(double x) {
        return Math.max(0, Math.min(columns - 1, (int) (x * perMetre)));
    }

    int row(double y) {
        return Math.max(0, Math.min(rows - 1, (int) (y * perMetre)));
    }

    int at(int row, double x) {
        return row * columns + column(x);
    }

    /** The first cell of a row that comes within {@code reach} of a line. */
    int first(int row, double x0, double y0, double x1, double y1, double reach) {
        return at(row, Math.min(entry(row, x0, y0, x1, y1, reach), entry(row, x1, y1, x0, y0, reach)) - reach);
    }

    /** The last cell of a row that comes within {@code reach} of a line. */
    int last(int row, double x0, double y0, double x1, double y1, double reach) {
        return at(row, Math.max(entry(row, x0, y0, x1, y1, reach), entry(row, x1, y1, x0, y0, reach)) + reach);
    }

    /** The x at which a line, followed from its start, comes within reach of a row. */
    private double entry(int row, double x0, double y0, double x1, double y1, double reach) {
        double low = row == 0 ? y0 : row * size - reach;
        double high = row == rows - 1 ? y0 : (row + 1) * size + reach;
        double edge = y0 < low ? low : y0 > high ? high : y0;
        return edge == y0 || y0 == y1 ? x0 : x0 + (x1 - x0) * Geometry.clamp((edge - y0) / (y1 - y0), 0, 1);
    }
}
