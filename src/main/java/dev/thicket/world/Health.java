package dev.thicket.world;

import dev.thicket.world.spatial.Geometry;
import org.jspecify.annotations.Nullable;

/** A body's health. A tick's damage and healing are added up, and take effect together at its end. */
final class Health {
    private final double most;
    double left;

    @Nullable
    Body attacker;

    private double change;
    private double worstDamage;

    Health(double most) {
        this.most = most;
        left = most;
    }

    /** Of several attackers in one tick, it remembers the one that did most. */
    void hurt(double damage, Body by) {
        change -= damage;
        if (damage > worstDamage) {
            worstDamage = damage;
            attacker = by;
        }
    }

    /** Returns how much of it there is room for. */
    double heal(double amount) {
        change += amount;
        return Math.min(amount, most - left);
    }

    /** Says whether this tick took the last of it. */
    boolean settle() {
        worstDamage = 0;
        if (change == 0) {
            return false;
        }
        boolean hadAny = left > 0;
        left = hadAny ? Geometry.clamp(left + change, 0, most) : 0;
        change = 0;
        return hadAny && left == 0;
    }

    /** If the body's health has been edited, it keeps its share. */
    void copyFrom(Health other, World world) {
        left = most == other.most ? other.left : other.left / other.most * most;
        attacker = world.counterpart(other.attacker);
    }
}
