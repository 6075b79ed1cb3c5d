package dev.thicket.world.melee;

import dev.thicket.world.Announcement;
import dev.thicket.world.Blow;
import dev.thicket.world.Body;
import dev.thicket.world.Happening;
import dev.thicket.world.Impact;
import dev.thicket.world.Trace;
import dev.thicket.world.movement.Footwork;
import dev.thicket.world.movement.Walker;
import dev.thicket.world.spatial.Vec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One body's stamina, posture and present move. */
final class Fighter {
    private static final Announcement STAGGERED = Happening.STAGGERED.with();

    final Body body;
    final Physique physique;
    /** Room for a query's answer, shared by all fighters of a world. */
    final int[] near;
    /** The direction of a dodge. */
    final Vec course = new Vec();

    private final List<Body> struck = new ArrayList<>(4);

    @Nullable
    Move move;

    int age;
    double stamina;
    double posture;
    int heals;
    private int staminaWait;
    private int postureWait;
    private int staggerLeft;

    Fighter(Body body, Physique physique, int[] near) {
        this.body = body;
        this.physique = physique;

        this.near = near;
        stamina = physique.stamina();
        heals = physique.heals();
    }

    boolean isStaggered() {
        return staggerLeft > 0;
    }

    Stance stance() {
        return stanceAt(age);
    }

    Stance stanceAt(int moveAge) {
        if (isStaggered()) {
            return Stance.STAGGERED;
        }
        return move != null && isBusy() ? move.stance(moveAge) : Stance.IDLE;
    }

    boolean isBusy() {
        return move != null && age < move.frames.total();
    }

    /** By name, so that a move carries on when its document is edited. */
    boolean isMaking(Move asked) {
        return move != null && move.name.equals(asked.name);
    }

    /** How much longer it is unable to defend itself. */
    int openTicks() {
        Stance stance = stance();
        if (stance == Stance.STAGGERED) {
            return staggerLeft;
        }
        return move != null && (stance == Stance.RECOVERING || stance == Stance.HEALING)
                ? move.frames.total() - age
                : 0;
    }

    double progressAt(int moveAge) {
        if (isStaggered()) {
            return 1 - Math.min(1, (double) staggerLeft / physique.stagger());
        }
        return move != null && isBusy() ? move.frames.progress(moveAge) : 0;
    }

    void begin(Move next) {
        move = next;
        age = 0;
        struck.clear();
        next.begin(this);
        body.countEvent(0);
        if (body.tracing()) {
            next.report(body);
        }
    }

    void spend(double cost) {
        stamina -= cost;
        if (cost > 0) {
            staminaWait = physique.staminaDelay();
        }
    }

    boolean hasStruck(Body victim) {
        body.world().effort().spend(struck.size());
        return struck.contains(victim);
    }

    boolean hasStruckAny() {
        return !struck.isEmpty();
    }

    void noteStruck(Body victim) {
        struck.add(victim);
    }

    void steer() {
        Walker walker = isStaggered() || isBusy() ? Footwork.walker(body) : null;
        if (walker == null) {
            return;
        }
        if (isStaggered()) {
            walker.dash(0, 0);
            walker.keepHeading();
        } else if (move != null) {
            move.steer(this, walker);
        }
    }

    /** It changes nothing that another blow of this tick depends on. */
    Impact receive(Body attacker, Blow blow, double directionX, double directionY) {
        Stance stance = stance();
        if (stance == Stance.DODGING) {
            return body.suffer(attacker, blow, Impact.DODGED, 0);
        }
        boolean guards = (stance == Stance.BLOCKING || stance == Stance.PARRYING) && !blow.unblockable();
        if (guards && move instanceof Block block && block.covers(body, directionX, directionY)) {
            if (stance == Stance.PARRYING) {
                return body.suffer(attacker, blow, Impact.PARRIED, 0);
            }
            shake(blow.postureDamage());
            return body.suffer(attacker, blow, Impact.BLOCKED, blow.damage() * (1 - block.absorb));
        }
        shake(blow.postureDamage());
        return body.suffer(
                attacker, blow, Impact.HIT, blow.damage() * (isStaggered() ? physique.staggeredDamage() : 1));
    }

    void beParried(Body defender, Blow blow) {
        Fighter other = Melee.fighter(defender);
        if (other != null && other.move instanceof Block block) {
            shake(block.parryDamage);
        }
        body.announce(blow.as(Happening.PARRIED));
    }

    private void shake(double postureDamage) {
        if (postureDamage > 0 && !isStaggered()) {
            posture = Math.min(physique.posture(), posture + postureDamage);
            postureWait = physique.postureDelay() + 1;
        }
    }

    /** Once every blow of the tick has landed. */
    void endTick() {
        if (isStaggered()) {
            staggerLeft--;
            posture = isStaggered() ? posture : 0;
        } else if (posture >= physique.posture()) {
            stagger();
        } else if (postureWait > 0) {
            postureWait--;
        } else if (posture > 0) {
            posture = Math.max(0, posture - physique.postureGain());
        }
        if (isBusy()) {
            age++;
        } else if (staminaWait > 0) {
            staminaWait--;
        } else if (stamina < physique.stamina()) {
            stamina = Math.min(physique.stamina(), stamina + physique.staminaGain());
        }
    }

    private void stagger() {
        staggerLeft = Math.max(1, physique.stagger());
        move = null;
        body.announce(STAGGERED);
        if (body.tracing()) {
            body.emit(Trace.STAGGERED, staggerLeft);
        }
    }

    void copyFrom(Fighter other) {
        move = other.move;
        age = other.age;
        stamina = Math.min(other.stamina, physique.stamina());
        posture = Math.min(other.posture, physique.posture());
        heals = Math.max(0, other.heals + physique.heals() - other.physique.heals());
        staminaWait = other.staminaWait;
        postureWait = other.postureWait;
        staggerLeft = other.staggerLeft;
        course.set(other.course.x, other.course.y);
        struck.clear();
        for (Body victim : other.struck) {
            Body counterpart = body.world().counterpart(victim);
            if (counterpart != null) {
                struck.add(counterpart);
            }
        }
    }
}
