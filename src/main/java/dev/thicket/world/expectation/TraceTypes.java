package dev.thicket.world.expectation;

import java.util.List;

/** The types of event in a run's trace, so that a misspelt one cannot make an expectation pass by never happening. */
public final class TraceTypes {
    public static final List<String> ALL = List.of(
            "action.cancelled",
            "action.completed",
            "action.started",
            "aim.reset",
            "boarded",
            "branch.chosen",
            "branch.skipped",
            "contact.turned",
            "control.released",
            "control.taken",
            "destroyed",
            "event.unmatched",
            "faction.changed",
            "healed",
            "heard.engine",
            "heard.shot",
            "hit",
            "left",
            "message.received",
            "message.sent",
            "move.failed",
            "move.ordered",
            "move.started",
            "order.dropped",
            "order.given",
            "order.refused",
            "override.applied",
            "override.expired",
            "override.ignored",
            "override.pending",
            "projectile.thrown",
            "relation.changed",
            "sequence.entered",
            "sequence.selected",
            "sight.gained",
            "sight.lost",
            "simulation.ended",
            "staggered",
            "state.entered",
            "waypoint.reached",
            "weapon.fired");

    private TraceTypes() {}
}
