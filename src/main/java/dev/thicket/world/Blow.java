package dev.thicket.world;

import java.util.Map;
import java.util.Objects;

/** What an attack or a projectile delivers. Make one when documents compile, and share it. */
public final class Blow {
    /** What a turret's blow is called, since no action makes it. */
    public static final String SHOT = "shot";

    private final String action;
    private final double damage;
    private final double postureDamage;
    private final boolean unblockable;
    private final Map<Happening, Announcement> announcements = new java.util.EnumMap<>(Happening.class);

    /** @param action what events and statistics call it */
    public Blow(String action, double damage, double postureDamage, boolean unblockable) {
        this.action = action;
        this.damage = damage;
        this.postureDamage = postureDamage;
        this.unblockable = unblockable;
        for (Happening result : java.util.EnumSet.range(Happening.MISSED, Happening.HIT)) {
            announcements.put(result, result.with(action, damage));
        }
    }

    public String action() {
        return action;
    }

    public double damage() {
        return damage;
    }

    public double postureDamage() {
        return postureDamage;
    }

    public boolean unblockable() {
        return unblockable;
    }

    /** One of the results that a blow can have, from missed to hit. */
    public Announcement as(Happening result) {
        return Objects.requireNonNull(announcements.get(result));
    }
}
