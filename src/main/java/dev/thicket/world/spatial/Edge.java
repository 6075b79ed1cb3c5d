package dev.thicket.world.spatial;

import static dev.thicket.world.spatial.Geometry.MISS;

/** One side of an obstacle, from {@code (x, y)} along {@code (alongX, alongY)}. */
record Edge(double x, double y, double alongX, double alongY) {

    /** How far along a line, from 0 to 1, it crosses this edge; or {@link Geometry#MISS}. */
    double crossing(double x0, double y0, double x1, double y1) {
        double lineX = x1 - x0;
        double lineY = y1 - y0;
        double startSide = (x - x0) * lineY - (y - y0) * lineX;
        double turn = lineX * alongY - lineY * alongX;
        if (turn == 0 || startSide * (startSide - turn) > 0) {
            return MISS;
        }
        double fraction = ((x - x0) * alongY - (y - y0) * alongX) / turn;
        return fraction >= 0 && fraction <= 1 ? fraction : MISS;
    }

    double squaredTo(double pointX, double pointY) {
        return Geometry.squaredToLine(alongX, alongY, pointX - x, pointY - y);
    }

    /** Whether any part of a line is closer than {@code reach}. */
    boolean near(double x0, double y0, double x1, double y1, double reach) {
        double limit = reach * reach;
        return squaredTo(x0, y0) < limit
                || squaredTo(x1, y1) < limit
                || Geometry.squaredToLine(x1 - x0, y1 - y0, x - x0, y - y0) < limit
                || Geometry.squaredToLine(x1 - x0, y1 - y0, x + alongX - x0, y + alongY - y0) < limit
                || crossing(x0, y0, x1, y1) != MISS;
    }

    void closestTo(double pointX, double pointY, Vec closest) {
        double fraction = Geometry.closestFraction(alongX, alongY, pointX - x, pointY - y);
        closest.set(x + alongX * fraction, y + alongY * fraction);
    }
}
