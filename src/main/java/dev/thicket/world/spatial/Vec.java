package dev.thicket.world.spatial;

/** A point or direction that a query writes into, so that the query need not allocate. */
public final class Vec {
    public double x;
    public double y;

    public void set(double x, double y) {
        this.x = x;
        this.y = y;
    }
}
