package dev.thicket.world;

import dev.thicket.engine.blackboard.Position;

/** Where a body is and how it moves. Systems read it through {@link Body}; only {@link Motion} moves it. */
final class Pose {
    double x;
    double y;
    double headingX;
    double headingY;
    double velocityX;
    double velocityY;
    boolean bumped;

    // What was asked for this tick. It takes effect for all bodies at once.
    double nextVelocityX;
    double nextVelocityY;
    double nextHeadingX;
    double nextHeadingY;

    /** How far the body can go before it could touch a wall. It saves queries, and changes no result. */
    double slack;

    Pose(Position position, double heading) {
        x = position.x();
        y = position.y();
        headingX = StrictMath.cos(heading);
        headingY = StrictMath.sin(heading);
        nextHeadingX = headingX;
        nextHeadingY = headingY;
    }

    void placeAt(double newX, double newY) {
        x = newX;
        y = newY;
        velocityX = 0;
        velocityY = 0;
        slack = 0;
    }

    void copyFrom(Pose other) {
        placeAt(other.x, other.y);
        headingX = other.headingX;
        headingY = other.headingY;
        nextHeadingX = other.headingX;
        nextHeadingY = other.headingY;
        velocityX = other.velocityX;
        velocityY = other.velocityY;
        bumped = other.bumped;
    }
}
