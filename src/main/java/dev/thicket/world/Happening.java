package dev.thicket.world;

import dev.thicket.engine.agent.Event;
import dev.thicket.engine.document.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a body can be seen to do or suffer. It reaches those who target the body as {@code target.<name>}, and a result
 * reaches the body itself as {@code self.<name>}. Those of one tick arrive in this order.
 */
public enum Happening {
    ATTACK(false, "starts an attack", "action", "damage", "windUp", "reach", "unblockable"),
    THROW(false, "starts a throw", "action", "damage", "windUp"),
    BLOCK(false, "raises a guard", "action"),
    DODGE(false, "starts a dodge", "action"),
    HEAL(false, "starts to heal", "action", "amount", "windUp"),
    MISSED(true, "ends an attack that touched nobody", "action", "damage"),
    DODGED(true, "slips a blow with invulnerable frames", "action", "damage"),
    BLOCKED(true, "blocks a blow", "action", "damage"),
    DEFLECTED(true, "parries a blow", "action", "damage"),
    PARRIED(true, "has its own attack parried", "action", "damage"),
    HIT(true, "is hit by a blow or a shot", "action", "damage"),
    HEALED(true, "regains health", "action", "amount"),
    STAGGERED(true, "has its posture broken"),
    DESTROYED(false, "is destroyed");

    static final int COUNT = values().length;

    final boolean isFelt;
    private final String verb;

    @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable list.
    private final List<String> data;

    Happening(boolean isFelt, String verb, String... data) {
        this.isFelt = isFelt;
        this.verb = verb;
        this.data = List.of(data);
    }

    /** Makes the events once, so that a tick need not. The values are in the order of this happening's data. */
    public Announcement with(Object... values) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int index = 0; index < values.length; index++) {
            fields.put(data.get(index), values[index]);
        }
        return new Announcement(
                this,
                new Event("self." + Names.of(this), fields, true),
                new Event("target." + Names.of(this), fields, true));
    }

    Stream<EventType> events() {
        EventType seen = new EventType("target." + Names.of(this), "The agent's target " + verb + ".", data);
        return isFelt
                ? Stream.of(new EventType("self." + Names.of(this), "The agent " + verb + ".", data), seen)
                : Stream.of(seen);
    }
}
