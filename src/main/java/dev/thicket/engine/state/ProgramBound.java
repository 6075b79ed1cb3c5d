package dev.thicket.engine.state;

/** Marks an object that only makes sense in the program that it was compiled for, and so is never carried over. */
public interface ProgramBound {}
