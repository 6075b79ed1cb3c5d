package dev.thicket.world.driving;

import static dev.thicket.world.spatial.Geometry.clamp;

import dev.thicket.world.spatial.Geometry;

/** The bicycle model: a pose that rolls along the curve set by its front wheels. Its heading is a unit vector. */
final class Car {
    /** How long the wheels take to turn from straight to full lock, in seconds. */
    private static final double LOCK_TIME = 0.25;

    double x;
    double y;
    double headingX = 1;
    double headingY;
    /** Negative in reverse. */
    double speed;
    /** The wheels' angle, from -1 (full right) to 1 (full left). */
    double steering;

    void copyFrom(Car other) {
        x = other.x;
        y = other.y;
        headingX = other.headingX;
        headingY = other.headingY;
        speed = other.speed;
        steering = other.steering;
    }

    /** Works the pedals towards a speed and the wheel towards an angle, as far as the vehicle allows, and rolls. */
    void drive(Handling handling, double wantedSpeed, double wantedSteering, double seconds) {
        double wanted = clamp(wantedSpeed, -handling.reverseSpeed(), handling.topSpeed());
        double before = speed;
        if ((wanted - speed) * speed < 0) {
            double braked = handling.braking() * seconds;
            speed += clamp((wanted * speed < 0 ? 0 : wanted) - speed, -braked, braked);
        } else {
            speed += clamp(wanted - speed, -handling.acceleration() * seconds, handling.acceleration() * seconds);
        }
        double grip = handling.sharpest(speed) * handling.turningRadius();
        steering += clamp(wantedSteering - steering, -seconds / LOCK_TIME, seconds / LOCK_TIME);
        steering = clamp(steering, -grip, grip);
        roll((before + speed) / 2 * seconds, steering / handling.turningRadius());
    }

    /** Moves along an arc; backwards for a negative distance. */
    void roll(double distance, double curvature) {
        // The tangent of half the turn gives its sine and cosine by division alone.
        double half = distance * curvature / 2;
        double scale = 1 / (1 + half * half);
        double cos = (1 - half * half) * scale;
        double sin = 2 * half * scale;
        double turnedX = headingX * cos - headingY * sin;
        double turnedY = headingX * sin + headingY * cos;
        x += (headingX + turnedX) / 2 * distance;
        y += (headingY + turnedY) / 2 * distance;
        double drift = (3 - Geometry.squared(turnedX, turnedY)) / 2;
        headingX = turnedX * drift;
        headingY = turnedY * drift;
    }

    /** How far in front a point is; negative behind. */
    double ahead(double pointX, double pointY) {
        return (pointX - x) * headingX + (pointY - y) * headingY;
    }

    /** How far to the left a point is; negative to the right. */
    double leftward(double pointX, double pointY) {
        return (pointY - y) * headingX - (pointX - x) * headingY;
    }

    double distanceTo(double pointX, double pointY) {
        return Geometry.length(pointX - x, pointY - y);
    }
}
