package dev.thicket.engine.trace;

import dev.thicket.engine.document.NameKind;
import java.util.List;

/** What forests and brains report in a run's trace. */
public final class EngineTrace {
    private static final NameKind CANCELLING = NameKind.oneOf(
            "reason", "overridden", "aborted", "failed", "cleared", "attemptTimeout", "activeTimeout", "halted");

    public static final EventType SEQUENCE_SELECTED =
            EventType.of("sequence.selected", "A forest selects a sequence.").with(NameKind.SEQUENCE);
    public static final EventType SEQUENCE_ENTERED =
            SEQUENCE_SELECTED.called("sequence.entered", "An insert, a jump or a branch leads into a sequence.");
    public static final EventType BRANCH_CHOSEN = EventType.of("branch.chosen", "A branch takes one of its options.")
            .with("option")
            .with("label", NameKind.STEPS)
            .with("branch");
    public static final EventType BRANCH_SKIPPED =
            EventType.of("branch.skipped", "A branch has no option available.").with("branch");
    public static final EventType ACTION_STARTED = EventType.of("action.started", "An action starts.")
            .with(NameKind.ACTION)
            .with(NameKind.SEQUENCE)
            .with("duration", "lock");
    public static final EventType ACTION_COMPLETED =
            EventType.of("action.completed", "An action completes.").with(NameKind.ACTION);
    public static final EventType ACTION_CANCELLED = EventType.of("action.cancelled", "An action is cut short.")
            .with(NameKind.ACTION)
            .with(CANCELLING)
            .with("discarded", NameKind.STEPS);
    public static final EventType OVERRIDE_PENDING = EventType.of(
                    "override.pending", "An override waits to be applied.")
            .with(NameKind.SEQUENCE)
            .with("priority")
            .with("cause", NameKind.EVENT);
    public static final EventType OVERRIDE_IGNORED =
            OVERRIDE_PENDING.called("override.ignored", "An override loses to another.");
    public static final EventType OVERRIDE_EXPIRED =
            OVERRIDE_PENDING.called("override.expired", "An override is dropped without being applied.");
    public static final EventType OVERRIDE_APPLIED = OVERRIDE_PENDING
            .called("override.applied", "An override replaces the queue.")
            .with("discarded", NameKind.STEPS)
            .with("queue", NameKind.STEPS);
    public static final EventType QUEUE_CHANGED = EventType.of(
                    "queue.changed", "A forest's queue has changed. Batches do not see this.")
            .with("queue", NameKind.STEPS);
    public static final EventType ORDER_DROPPED = EventType.of(
                    "order.dropped", "An ordered override or edit of the queue cannot be carried out.")
            .with("reason");
    public static final EventType STATE_ENTERED = EventType.of("state.entered", "A brain enters a state.")
            .with(NameKind.STATE)
            .with("from", NameKind.STATE)
            .with("cause", NameKind.EVENT);
    public static final EventType EVENT_UNMATCHED = EventType.of(
                    "event.unmatched", "Nothing in a brain answers an event.")
            .with(NameKind.EVENT)
            .with(NameKind.STATE);

    public static final List<EventType> ALL = List.of(
            SEQUENCE_SELECTED,
            SEQUENCE_ENTERED,
            BRANCH_CHOSEN,
            BRANCH_SKIPPED,
            ACTION_STARTED,
            ACTION_COMPLETED,
            ACTION_CANCELLED,
            OVERRIDE_PENDING,
            OVERRIDE_IGNORED,
            OVERRIDE_EXPIRED,
            OVERRIDE_APPLIED,
            QUEUE_CHANGED,
            ORDER_DROPPED,
            STATE_ENTERED,
            EVENT_UNMATCHED);

    private EngineTrace() {}
}
