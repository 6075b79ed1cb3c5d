package dev.thicket.world.spatial;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One obstacle's polygon, with the box round it. */
public final class Outline {
    public final double left;
    public final double bottom;
    public final double right;
    public final double top;
    private final double[] points;

    /** From corners given as {@code x, y, x, y...}, in either direction. */
    Outline(double[] corners) {
        points = corners.clone();
        double lowX = Double.POSITIVE_INFINITY;
        double lowY = Double.POSITIVE_INFINITY;
        double highX = Double.NEGATIVE_INFINITY;
        double highY = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < points.length; i += 2) {
            lowX = Math.min(lowX, points[i]);
            highX = Math.max(highX, points[i]);
            lowY = Math.min(lowY, points[i + 1]);
            highY = Math.max(highY, points[i + 1]);
        }
        left = lowX;
        bottom = lowY;
        right = highX;
        top = highY;
    }

    public boolean contains(double x, double y) {
        if (x < left || x > right || y < bottom || y > top) {
            return false;
        }
        boolean inside = false;
        for (int i = 0, j = points.length - 2; i < points.length; j = i, i += 2) {
            if (x < crossing(i, j, y)) {
                inside = !inside;
            }
        }
        return inside;
    }

    /** Where its sides cross a level line, from the left. It contains the points from each first up to each second. */
    public double[] crossings(double y) {
        return IntStream.range(0, points.length / 2)
                .mapToDouble(corner -> crossing(2 * corner, Math.floorMod(2 * corner - 2, points.length), y))
                .filter(x -> !Double.isNaN(x))
                .sorted()
                .toArray();
    }

    /** NaN if the side between two corners does not reach the line. */
    private double crossing(int i, int j, double y) {
        return (points[i + 1] > y) == (points[j + 1] > y)
                ? Double.NaN
                : points[i] + (points[j] - points[i]) * (y - points[i + 1]) / (points[j + 1] - points[i + 1]);
    }

    List<Edge> edges() {
        List<Edge> edges = new ArrayList<>();
        for (int i = 0, j = points.length - 2; i < points.length; j = i, i += 2) {
            edges.add(new Edge(points[j], points[j + 1], points[i] - points[j], points[i + 1] - points[j + 1]));
        }
        return edges;
    }
}
