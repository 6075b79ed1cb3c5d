package dev.thicket.world;

import dev.thicket.engine.document.NameKind;
import dev.thicket.engine.faction.Relation;
import dev.thicket.engine.trace.EngineTrace;
import dev.thicket.engine.trace.EventType;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What the world reports in a run's trace. */
public final class Trace {
    public static final EventType HIT = EventType.of(
                    "hit", "A blow or a shot reaches a body. Its agent is the attacker.")
            .with("target", NameKind.AGENT)
            .with(Happening.Fields.BLOW)
            .with("damage")
            .with(NameKind.oneOf("outcome", Impact.values()));
    public static final EventType HEALED = EventType.of("healed", "A body regains health.")
            .with(NameKind.ACTION)
            .with("amount");
    public static final EventType STAGGERED =
            EventType.of("staggered", "A fighter has its posture broken.").with("duration");
    public static final EventType DESTROYED =
            EventType.of("destroyed", "A body is destroyed.").with("by", NameKind.AGENT);
    public static final EventType MOVE_STARTED = EventType.of("move.started", "A fighter starts a move.")
            .with(NameKind.ACTION)
            .with(NameKind.oneOf(
                    "kind", Happening.ATTACK, Happening.THROW, Happening.BLOCK, Happening.DODGE, Happening.HEAL))
            .with("windUp", "active", "recovery");
    public static final EventType PROJECTILE_THROWN = EventType.of("projectile.thrown", "A throw is let go.")
            .with(NameKind.ACTION)
            .with("target", NameKind.AGENT);
    public static final EventType WEAPON_FIRED = EventType.of("weapon.fired", "A turret fires.")
            .with("target", NameKind.AGENT)
            .with("distance");
    public static final EventType AIM_RESET = EventType.of("aim.reset", "A turret goes back to rest.");
    public static final EventType MOVE_ORDERED =
            EventType.of("move.ordered", "A body is sent somewhere.").with("x", "y", "targetX", "targetY");
    public static final EventType MOVE_FAILED =
            EventType.of("move.failed", "A body cannot get where it was sent.").with("x", "y", "reason");
    public static final EventType WAYPOINT_REACHED = EventType.of(
                    "waypoint.reached", "A body reaches a waypoint of its route.")
            .with("index");
    public static final EventType SIGHT_GAINED = EventType.of("sight.gained", "A body comes into sight.")
            .with("target", NameKind.AGENT)
            .with(Relation.NAMES);
    public static final EventType SIGHT_LOST =
            SIGHT_GAINED.called("sight.lost", "A body goes out of sight, or is destroyed.");
    public static final EventType CONTACT_TURNED =
            SIGHT_GAINED.called("contact.turned", "A body that the agent knows of turns hostile, neutral or friendly.");
    public static final EventType HEARD_SHOT =
            SIGHT_GAINED.called("heard.shot", "A body that the agent did not know of is heard firing.");
    public static final EventType HEARD_ENGINE =
            SIGHT_GAINED.called("heard.engine", "The engine of a vehicle that the agent did not know of is heard.");
    public static final EventType MESSAGE_SENT = EventType.of(
                    "message.sent", "A message is sent to one agent, or to allies within a radius.")
            .with(NameKind.MESSAGE)
            .with("to", NameKind.AGENT)
            .with("radius");
    public static final EventType MESSAGE_RECEIVED = EventType.of("message.received", "A message arrives.")
            .with(NameKind.MESSAGE)
            .with("from", NameKind.AGENT);
    public static final EventType ORDER_GIVEN = EventType.of("order.given", "An agent is given an order.")
            .with(Order.NAMES)
            .with("target", NameKind.AGENT)
            .with(NameKind.ROUTE)
            .with("position");
    public static final EventType ORDER_REFUSED = EventType.of("order.refused", "An order cannot be obeyed.")
            .with(Order.NAMES)
            .with("reason");
    public static final EventType BOARDED =
            EventType.of("boarded", "A driver boards a vehicle.").with("vehicle", NameKind.AGENT);
    public static final EventType LEFT = BOARDED.called("left", "A driver leaves a vehicle.");
    public static final EventType FACTION_CHANGED = EventType.of("faction.changed", "A body changes sides.")
            .with("was", NameKind.FACTION)
            .with(NameKind.FACTION);
    public static final EventType RELATION_CHANGED = EventType.of(
                    "relation.changed", "A faction comes to regard another differently.")
            .with("from", NameKind.FACTION)
            .with("to", NameKind.FACTION)
            .with("was", Relation.NAMES)
            .with(Relation.NAMES);
    public static final EventType CONTROL_TAKEN = EventType.of("control.taken", "A person takes an agent over.");
    public static final EventType CONTROL_RELEASED = EventType.of("control.released", "A person hands an agent back.");
    public static final EventType SIMULATION_ENDED = EventType.of("simulation.ended", "The run ends.")
            .with(NameKind.oneOf("reason", "victory", "draw", "peace", "condition", "timeout"))
            .with("winner", NameKind.FACTION);

    /** Every type of event that a trace can hold, the engine's too, by name. */
    public static final List<EventType> ALL = Stream.concat(
                    EngineTrace.ALL.stream(),
                    Stream.of(
                            HIT,
                            HEALED,
                            STAGGERED,
                            DESTROYED,
                            MOVE_STARTED,
                            PROJECTILE_THROWN,
                            WEAPON_FIRED,
                            AIM_RESET,
                            MOVE_ORDERED,
                            MOVE_FAILED,
                            WAYPOINT_REACHED,
                            SIGHT_GAINED,
                            SIGHT_LOST,
                            CONTACT_TURNED,
                            HEARD_SHOT,
                            HEARD_ENGINE,
                            MESSAGE_SENT,
                            MESSAGE_RECEIVED,
                            ORDER_GIVEN,
                            ORDER_REFUSED,
                            BOARDED,
                            LEFT,
                            FACTION_CHANGED,
                            RELATION_CHANGED,
                            CONTROL_TAKEN,
                            CONTROL_RELEASED,
                            SIMULATION_ENDED))
            .sorted(Comparator.comparing(EventType::name))
            .toList();

    private Trace() {}
}
