package dev.thicket.world.driving;

/**
 * An order to drive somewhere, at no more than {@code speed}. It is done within {@code tolerance} of the goal, which
 * the vehicle aims to reach at {@code passingSpeed}: 0 to stop there.
 */
public record Trip(double x, double y, double speed, double passingSpeed, double tolerance) {}
