package dev.thicket.world.driving;

import java.util.Arrays;

/**
 * Evenly spaced poses that a vehicle can drive through, each with the speed that it allows. It is made of legs, each in
 * one gear. Immutable, so snapshots share it.
 */
final class Driveline {
    /** A pose, and how the vehicle comes to it. */
    record Step(float x, float y, float headingX, float headingY, float speed, boolean reverse, boolean endsLeg) {
        /** How far a car still has to go to draw level with this pose. */
        double remaining(Car car) {
            double ahead = (x - car.x) * headingX + (y - car.y) * headingY;
            return reverse ? -ahead : ahead;
        }
    }

    private static final double GEAR_CHANGE_SECONDS = 1.5;

    final double spacing;
    /** Where the trip ends: its goal, or as near as the vehicle can get. */
    final double goalX;

    final double goalY;
    private final Step[] steps;

    Driveline(Step[] steps, double spacing, double goalX, double goalY) {
        this.steps = steps;
        this.spacing = spacing;
        this.goalX = goalX;
        this.goalY = goalY;
    }

    int size() {
        return steps.length;
    }

    Step step(int index) {
        return steps[index];
    }

    boolean reverses() {
        return Arrays.stream(steps).anyMatch(Step::reverse);
    }

    /** Roughly how many seconds it takes, for comparing one line with another. */
    double duration(Handling handling) {
        double seconds = 0;
        for (Step step : steps) {
            double most = step.reverse() ? handling.reverseSpeed() : handling.topSpeed();
            seconds += step.endsLeg() ? GEAR_CHANGE_SECONDS : spacing / Math.min(most, step.speed());
        }
        return seconds;
    }

    /** The first step from {@code index} on that a car has yet to pass, within the same leg. */
    int next(int index, Car car) {
        int next = index;
        while (!steps[next].endsLeg() && steps[next].remaining(car) <= 0) {
            next++;
        }
        return next;
    }

    /**
     * Drives a car for a moment by pure pursuit of a point further along, {@code lane} metres to the left of the line,
     * at no more than {@code pace}.
     */
    void follow(Car car, Handling handling, int index, double lane, double pace, double seconds) {
        Step next = steps[index];
        double remaining = next.remaining(car);
        double offLane = (car.y - next.y()) * next.headingX() - (car.x - next.x()) * next.headingY() - lane;
        double beyond = 0.35 * handling.turningRadius()
                + (0.25 + Math.min(0.45, 0.2 * Math.abs(offLane))) * Math.abs(car.speed)
                - remaining;
        int far = index;
        for (; beyond > spacing && !steps[far].endsLeg(); beyond -= spacing) {
            far++;
        }
        Step aim = steps[far];
        double along = aim.reverse() ? -beyond : beyond;
        double aimX = aim.x() + aim.headingX() * along - aim.headingY() * lane;
        double aimY = aim.y() + aim.headingY() * along + aim.headingX() * lane;
        double distance = Math.max(1e-3, car.distanceTo(aimX, aimY));
        double curvature = 2 * car.leftward(aimX, aimY) / (distance * distance);
        double allowed =
                handling.speedBefore(next.speed(), Math.min(remaining, spacing) - Math.abs(car.speed) * seconds);
        if (!next.endsLeg()) {
            allowed = Math.min(allowed, Math.max(next.speed(), steps[index - 1].speed()));
        }
        double speed = Math.min(
                Math.min(allowed, pace),
                1.2 * handling.corneringSpeed(Math.min(Math.abs(curvature), 1 / handling.turningRadius())));
        car.drive(handling, next.reverse() ? -speed : speed, curvature * handling.turningRadius(), seconds);
    }
}
