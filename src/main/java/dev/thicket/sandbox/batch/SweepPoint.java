package dev.thicket.sandbox.batch;

/** The results at one value of a swept number. */
public record SweepPoint(double value, Summary summary) {}
