package dev.thicket.world.perception;

import dev.thicket.engine.faction.Relation;
import dev.thicket.world.Body;

/** What one body knows of another. Its observer reuses it, so read it within the tick. */
public final class Contact {
    private static final int NEVER = Integer.MIN_VALUE / 2;

    Body body;
    Relation relation = Relation.NEUTRAL;
    boolean inSight;
    /** The tick on which it last came into sight or left it. */
    int sightChangedAt;

    int sensedAt;
    private double x;
    private double y;
    private double speed;

    Contact(Body body) {
        this.body = body;
    }

    void begin(Body other, Relation regarded) {
        body = other;
        relation = regarded;
        inSight = false;
        sightChangedAt = NEVER;
    }

    void sense(int tick) {
        sensedAt = tick;
        x = body.x();
        y = body.y();
        speed = body.speed();
    }

    public Body body() {
        return body;
    }

    public boolean inSight() {
        return inSight;
    }

    /** For how many ticks it has been in sight without a break, or out of it. */
    public int ticksUnchanged() {
        return body.world().tick() - sightChangedAt;
    }

    /** Where it was last seen or heard. */
    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** How fast it was going then. */
    public double speed() {
        return speed;
    }

    void copyFrom(Contact other, Body counterpart) {
        body = counterpart;
        relation = other.relation;
        inSight = other.inSight;
        sightChangedAt = other.sightChangedAt;
        sensedAt = other.sensedAt;
        x = other.x;
        y = other.y;
        speed = other.speed;
    }
}
