package dev.thicket.world.navigation;

import dev.thicket.world.spatial.Geometry;
import org.jspecify.annotations.Nullable;

/** Straight legs from a start to a goal, or the reason that there are none. Immutable. */
public final class Path {
    private final double[] corners;
    private final @Nullable String obstruction;

    private Path(double[] corners, @Nullable String obstruction) {
        this.corners = corners;
        this.obstruction = obstruction;
    }

    static Path through(double... corners) {
        return new Path(corners, null);
    }

    static Path none(String obstruction) {
        return new Path(new double[0], obstruction);
    }

    /** Why the goal cannot be reached, in a designer's words; null when it can. */
    public @Nullable String obstruction() {
        return obstruction;
    }

    /** The number of corners, counting the start and the goal. */
    public int size() {
        return corners.length / 2;
    }

    public double x(int corner) {
        return corners[2 * corner];
    }

    public double y(int corner) {
        return corners[2 * corner + 1];
    }

    public double length() {
        double length = 0;
        for (int i = 1; i < size(); i++) {
            length += Geometry.length(x(i) - x(i - 1), y(i) - y(i - 1));
        }
        return length;
    }
}
