package dev.thicket.world;

import dev.thicket.engine.agent.Event;
import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.trace.EventType;
import java.util.stream.Stream;

/**
 * What a body can be seen to do or suffer. It reaches those who target the body as {@code target.<name>}, and a result
 * reaches the body itself as {@code self.<name>}. Those of one tick arrive in this order.
 */
public enum Happening {
    ATTACK(false, "starts an attack", Fields.MOVE.with("damage", "windUp", "reach", "unblockable")),
    THROW(false, "starts a throw", Fields.MOVE.with("damage", "windUp", "unblockable")),
    BLOCK(false, "raises a guard", Fields.MOVE),
    DODGE(false, "starts a dodge", Fields.MOVE),
    HEAL(false, "starts to heal", Fields.MOVE.with("amount", "windUp")),
    MISSED(true, "ends an attack that touched nobody", Fields.RESULT),
    DODGED(true, "slips a blow with invulnerable frames", Fields.RESULT),
    BLOCKED(true, "blocks a blow", Fields.RESULT),
    DEFLECTED(true, "parries a blow", Fields.RESULT),
    PARRIED(true, "has its own attack parried", Fields.RESULT),
    HIT(true, "is hit by a blow or a shot", Fields.RESULT),
    HEALED(true, "regains health", Fields.MOVE.with("amount")),
    STAGGERED(true, "has its posture broken", Fields.NONE),
    DESTROYED(false, "is destroyed", Fields.NONE);

    /** The fields that several share. */
    static final class Fields {
        static final NameKind BLOW = NameKind.ACTION.or(Blow.SHOT);
        static final EventType NONE = EventType.of("", "");
        static final EventType MOVE = NONE.with(NameKind.ACTION);
        static final EventType RESULT = NONE.with(BLOW).with("damage");

        private Fields() {}
    }

    static final int COUNT = values().length;

    final boolean isFelt;

    @SuppressWarnings("ImmutableEnumChecker") // Its list of fields is immutable.
    private final EventType felt;

    @SuppressWarnings("ImmutableEnumChecker")
    private final EventType seen;

    Happening(boolean isFelt, String verb, EventType fields) {
        this.isFelt = isFelt;
        felt = fields.called("self." + Names.of(this), "The agent " + verb + ".");
        seen = fields.called("target." + Names.of(this), "The agent's target " + verb + ".");
    }

    /** Makes the events once, so that a tick need not. The values are in the order of this happening's fields. */
    public Announcement with(Object... values) {
        return new Announcement(this, Event.routine(felt, values), Event.routine(seen, values));
    }

    Stream<EventType> events() {
        return isFelt ? Stream.of(felt, seen) : Stream.of(seen);
    }
}
