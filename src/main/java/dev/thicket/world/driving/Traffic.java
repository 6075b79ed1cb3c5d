package dev.thicket.world.driving;

import dev.thicket.world.spatial.Effort;
import dev.thicket.world.spatial.Geometry;

/** The bodies round one vehicle, for as long as its driver is looking. One is reused for every driver. */
final class Traffic {
    private static final double PARKED_SPEED = 0.5;

    private final double[] xs;
    private final double[] ys;
    private final double[] velocityXs;
    private final double[] velocityYs;
    private final double[] radii;
    private final Effort effort;
    private int count;

    Traffic(int bodies, Effort effort) {
        this.effort = effort;
        xs = new double[bodies];
        ys = new double[bodies];
        velocityXs = new double[bodies];
        velocityYs = new double[bodies];
        radii = new double[bodies];
    }

    void clear() {
        count = 0;
    }

    boolean isEmpty() {
        return count == 0;
    }

    void add(double x, double y, double velocityX, double velocityY, double radius) {
        xs[count] = x;
        ys[count] = y;
        velocityXs[count] = velocityX;
        velocityYs[count] = velocityY;
        radii[count++] = radius;
    }

    /**
     * Whether a car that has got from {@code now} to {@code later} is by then driving into someone who has kept their
     * course. Those who come from behind are left to do the avoiding.
     */
    boolean meets(Car now, Car later, double seconds, double reach) {
        effort.spend(1 + count);
        for (int i = 0; i < count; i++) {
            double x = xs[i] + velocityXs[i] * seconds;
            double y = ys[i] + velocityYs[i] * seconds;
            double limit = reach + radii[i];
            double squared = Geometry.squared(x - later.x, y - later.y);
            if (squared < limit * limit
                    && squared < Geometry.squared(xs[i] - now.x, ys[i] - now.y)
                    && now.ahead(xs[i], ys[i]) * Math.signum(later.speed) > -radii[i] / 2) {
                return true;
            }
        }
        return false;
    }

    /** How far from a point the parked bodies that crowd it keep a vehicle of this radius; 0 if none does. */
    double crowding(double x, double y, double radius) {
        double crowding = 0;
        for (int i = 0; i < count; i++) {
            double distance = Geometry.length(xs[i] - x, ys[i] - y);
            if (distance < 1.5 * radius + radii[i] && Geometry.length(velocityXs[i], velocityYs[i]) < PARKED_SPEED) {
                crowding = Math.max(crowding, distance + radii[i] + 3 * radius);
            }
        }
        return crowding;
    }

    /** How far to a car's left the nearest body within reach in front of it is; NaN if there is none. */
    double sideOfNearestAhead(Car car, double reach) {
        double side = Double.NaN;
        double nearest = reach;
        for (int i = 0; i < count; i++) {
            double distance = car.distanceTo(xs[i], ys[i]) - radii[i];
            if (distance < nearest && car.ahead(xs[i], ys[i]) > 0) {
                nearest = distance;
                side = car.leftward(xs[i], ys[i]);
            }
        }
        return side;
    }
}
