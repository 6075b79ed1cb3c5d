package dev.thicket.engine.tree.file;

/** Whether a node reads a port, writes it or does both. */
public enum Direction {
    INPUT,
    OUTPUT,
    INOUT
}
