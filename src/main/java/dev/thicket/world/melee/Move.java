package dev.thicket.world.melee;

import dev.thicket.engine.document.Names;
import dev.thicket.world.Announcement;
import dev.thicket.world.Body;
import dev.thicket.world.Trace;
import dev.thicket.world.movement.Walker;
import org.jspecify.annotations.Nullable;

/** One action's frame data and what it does on each frame. Immutable: a {@link Fighter} holds the age. */
abstract class Move {
    /** The share of its speed that a fighter keeps while it blocks or heals. */
    static final double SLOWED = 0.5;

    final String name;
    final Frames frames;
    private final Announcement start;

    Move(String name, Frames frames, Announcement start) {
        this.name = name;
        this.frames = frames;
        this.start = start;
    }

    /** Why a fighter cannot do this now, stamina aside; or null. */
    @Nullable
    String refusal(Fighter fighter) {
        return null;
    }

    void begin(Fighter fighter) {
        fighter.body.announce(start);
    }

    /** For a timeline, which draws the frames from this event alone. */
    void report(Body body) {
        body.emit(
                Trace.MOVE_STARTED,
                name,
                Names.of(start.happening()),
                frames.windUp(),
                frames.active(),
                recoveryShown());
    }

    int recoveryShown() {
        return frames.recovery();
    }

    Stance stance(int age) {
        if (age < frames.windUp()) {
            return Stance.WIND_UP;
        }
        return frames.isActive(age) ? Stance.STRIKING : Stance.RECOVERING;
    }

    /** Gives this tick's orders to the fighter's legs. */
    abstract void steer(Fighter fighter, Walker walker);

    /** Acts once all have moved. It must not change its fighter's stance, which others are reading. */
    void resolve(Fighter fighter) {}
}
