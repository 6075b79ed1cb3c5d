package dev.thicket.world.navigation;

/** The ground between two distances from a point. */
public record Ring(double x, double y, double inner, double outer) {}
