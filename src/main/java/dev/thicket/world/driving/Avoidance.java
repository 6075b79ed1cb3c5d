package dev.thicket.world.driving;

import dev.thicket.world.spatial.Obstacles;

/**
 * Keeps vehicles apart. A driver imagines the next two seconds in each lane beside its driveline, at each of a few
 * paces, and takes what costs least. Because it imagines them with its own car, it never picks a swerve that it cannot
 * make. Passing on the right is a little cheaper, so two that meet head on agree.
 */
final class Avoidance {
    static final double HORIZON = 2;

    private static final int GLIMPSES = 10;
    /** In the vehicle's radii to the left of the line. */
    private static final double[] LANES = {0, -1.4, 1.4, -2.8, 2.8, -4.2, 4.2};

    private static final double[] PACES = {1, 0.6, 0.3};
    private static final double LANE_COST = 0.25;
    private static final double LEFT_COST = 0.3;
    private static final double LANE_CHANGE_COST = 0.15;
    /** On top of that, for swinging from one side of the line to the other. */
    private static final double CROSSING_COST = 3;

    private static final double SLOWING_COST = 2.5;
    private static final double STOPPING_COST = 5;
    private static final double CRASH_COST = 8;
    /** The looks for which a change of lane stands, so that the wheel is not sawn back and forth. */
    private static final int COMMITMENT = 6;
    /** The berth to give others, in the vehicle's radii from its centre. */
    private static final double BERTH = 1.8;

    private final Obstacles obstacles;
    private final Car ghost = new Car();

    Avoidance(Obstacles obstacles) {
        this.obstacles = obstacles;
    }

    /** Sets the driver's lane and pace. */
    void choose(Driver driver, Driveline line, double cruise, Traffic traffic) {
        double current = driver.lane;
        if (traffic.isEmpty() && current == 0) {
            driver.pace = cruise;
            return;
        }
        if (driver.commitment > 0 && driver.pace > 0 && danger(driver, line, current, driver.pace, traffic) == 0) {
            driver.commitment--;
            return;
        }
        weigh(driver, line, cruise, traffic);
        driver.commitment = driver.lane == current ? 0 : COMMITMENT;
    }

    private void weigh(Driver driver, Driveline line, double cruise, Traffic traffic) {
        double current = driver.lane;
        double radius = driver.handling.radius();
        int lanes = line.isReverse(driver.step) ? 1 : LANES.length;
        double least = Double.POSITIVE_INFINITY;
        for (double share : PACES) {
            for (int i = 0; i < lanes; i++) {
                double cost = (1 - share) * SLOWING_COST * (0.7 + 0.6 * driver.temper)
                        + Math.abs(LANES[i]) * LANE_COST
                        + (LANES[i] > 0 ? LEFT_COST : 0)
                        + (LANES[i] * current < 0 ? CROSSING_COST : 0)
                        + Math.abs(LANES[i] - current / radius) * LANE_CHANGE_COST;
                if (cost < least) {
                    cost += danger(driver, line, LANES[i] * radius, share * cruise, traffic);
                }
                if (cost < least) {
                    least = cost;
                    driver.lane = LANES[i] * radius;
                    driver.pace = share * cruise;
                }
            }
        }
        if (least > STOPPING_COST && least > STOPPING_COST + danger(driver, line, current, 0, traffic)) {
            driver.lane = current;
            driver.pace = 0;
        }
    }

    /** Whether the driver can reverse for a moment on this lock without meeting a wall or a body. */
    boolean canBack(Driver driver, double steering, Traffic traffic) {
        Handling handling = driver.handling;
        double stopping = driver.car.speed * driver.car.speed / (2 * handling.braking());
        double room = obstacles.clearance(driver.car.x, driver.car.y, handling.radius() * 1.05);
        ghost.copyFrom(driver.car);
        ghost.speed = -1;
        ghost.roll(-stopping - handling.radius() / 3, steering / handling.turningRadius());
        return obstacles.clearance(ghost.x, ghost.y, room) >= room
                && !traffic.meets(driver.car, ghost, 0.3, 1.1 * handling.radius());
    }

    private double danger(Driver driver, Driveline line, double lane, double pace, Traffic traffic) {
        Handling handling = driver.handling;
        double glimpse = HORIZON / GLIMPSES;
        double room = obstacles.clearance(driver.car.x, driver.car.y, 1.1 * handling.radius());
        int step = driver.step;
        ghost.copyFrom(driver.car);
        for (int i = 1; i <= GLIMPSES; i++) {
            line.follow(ghost, handling, step, lane, pace, glimpse);
            step = line.next(step, ghost);
            if (ghost.speed == 0) {
                return 0;
            }
            if (traffic.meets(driver.car, ghost, i * glimpse, BERTH * handling.radius())
                    || (lane != 0 && obstacles.clearance(ghost.x, ghost.y, room) < room)) {
                return (CRASH_COST + Math.abs(ghost.speed)) * (1.3 - (double) i / GLIMPSES);
            }
            if (line.endsLeg(step) && line.remaining(step, ghost) <= 0) {
                return 0;
            }
        }
        return 0;
    }
}
