package dev.thicket.world.melee;

import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Duration;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Types;
import dev.thicket.world.Blow;
import dev.thicket.world.Body;
import dev.thicket.world.Happening;
import dev.thicket.world.Impact;
import dev.thicket.world.World;
import dev.thicket.world.movement.Walker;
import dev.thicket.world.spatial.Geometry;

/** A swing that strikes each body in its arc once, on the first active frame that finds it there. */
final class Attack extends Move {
    static final Field<Duration> WIND_UP = Frames.field("windUp", "20f", "The warning that it gives.");
    static final Field<Duration> RECOVERY = Frames.field("recovery", "20f", "How long it leaves the fighter open.");
    static final Field<Double> DAMAGE = Physique.amount("damage", 10, "The health that a hit takes.");
    static final Field<Double> POSTURE_DAMAGE =
            Physique.amount("postureDamage", 10, "What it adds to the victim's posture damage, hit or blocked.");
    static final Field<Boolean> UNBLOCKABLE =
            Field.withDefault("unblockable", Types.FLAG, false, "It can only be dodged, not blocked or parried.");

    private static final Field<Duration> ACTIVE = Frames.field("active", "4f", "How long it can hit for.");
    private static final Field<Double> REACH = Field.withDefault(
            "reach", Types.number(0, 1000), 2, "How far it reaches from the attacker's centre, in metres.");
    private static final Field<Double> ARC = Field.withDefault(
            "arc", Types.number(0, 6.3), 2, "The angle that it sweeps, in radians; 6.3 is all round.");
    private static final Field<Double> ADVANCE = Field.withDefault(
            "advance", Types.number(0, 1000), 0, "How far it carries the attacker, from committing until recovery.");
    private static final Field<Duration> COMMIT =
            Frames.field("commit", "8f", "How long before its active frames the attacker stops turning.");

    static final Shape SHAPE = Shape.of(
            "attack",
            "A swing's frame data.",
            WIND_UP,
            ACTIVE,
            RECOVERY,
            REACH,
            ARC,
            DAMAGE,
            POSTURE_DAMAGE,
            ADVANCE,
            COMMIT,
            UNBLOCKABLE);

    final double reach;
    final double arc;
    private final double arcCos;
    private final double arcSin;
    private final int commitAge;
    private final double advanceSpeed;
    private final Blow blow;

    Attack(String name, Definition data, int tickRate) {
        super(
                name,
                Frames.of(
                        data.get(WIND_UP).ticks(tickRate),
                        Math.max(1, data.get(ACTIVE).ticks(tickRate)),
                        data.get(RECOVERY).ticks(tickRate)),
                Happening.ATTACK.with(
                        name, data.get(DAMAGE), data.get(WIND_UP).seconds(), data.get(REACH), data.get(UNBLOCKABLE)));
        reach = data.get(REACH);
        arc = Math.min(2 * Math.PI, data.get(ARC));
        arcCos = StrictMath.cos(arc / 2);
        arcSin = StrictMath.sin(arc / 2);
        commitAge = Math.max(0, frames.windUp() - data.get(COMMIT).ticks(tickRate));
        advanceSpeed = data.get(ADVANCE) * tickRate / (frames.activeEnd() - commitAge);
        blow = blow(name, data);
    }

    static Blow blow(String name, Definition data) {
        return new Blow(name, data.get(DAMAGE), data.get(POSTURE_DAMAGE), data.get(UNBLOCKABLE));
    }

    @Override
    void steer(Fighter fighter, Walker walker) {
        walker.slow(0);
        if (fighter.age < commitAge) {
            return;
        }
        walker.keepHeading();
        if (advanceSpeed > 0 && fighter.age < frames.activeEnd()) {
            Body body = fighter.body;
            Body target = body.target();
            double room = target == null ? Double.MAX_VALUE : Math.max(0, walker.gapTo(target));
            double speed = Math.min(advanceSpeed, room / body.world().dt());
            walker.dash(body.headingX() * speed, body.headingY() * speed);
        }
    }

    @Override
    void resolve(Fighter fighter) {
        if (!frames.isActive(fighter.age)) {
            return;
        }
        Body body = fighter.body;
        World world = body.world();
        int[] near = fighter.near;
        int found = world.grid().within(body.x(), body.y(), reach, near);
        for (int i = 0; i < found; i++) {
            Body victim = world.bodies()[near[i]];
            if (body.mayHarm(victim) && !fighter.hasStruck(victim)) {
                swingAt(fighter, victim);
            }
        }
        if (fighter.age == frames.activeEnd() - 1 && !fighter.hasStruckAny()) {
            body.announce(blow.as(Happening.MISSED));
        }
    }

    private void swingAt(Fighter fighter, Body victim) {
        Body body = fighter.body;
        double x = victim.x() - body.x();
        double y = victim.y() - body.y();
        double distance = Math.max(1e-9, Geometry.length(x, y));
        double ahead = body.headingX() * x + body.headingY() * y;
        double aside = Math.abs(body.headingX() * y - body.headingY() * x);
        boolean centreIsInArc = ahead >= (arcCos - 1e-9) * distance;
        boolean edgeIsInArc = Geometry.squaredToLine(arcCos * reach, arcSin * reach, ahead, aside)
                <= victim.radius() * victim.radius();
        if ((centreIsInArc || edgeIsInArc)
                && !body.world().arena().obstacles().blocks(body.x(), body.y(), victim.x(), victim.y())) {
            fighter.noteStruck(victim);
            if (body.world().strike(victim, body, blow, x / distance, y / distance) == Impact.PARRIED) {
                fighter.beParried(victim, blow);
            }
        }
    }
}
