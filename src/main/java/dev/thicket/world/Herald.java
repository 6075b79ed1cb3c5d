package dev.thicket.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gathers a tick's happenings and raises them together, in an order that owes nothing to the order of bodies. */
final class Herald {
    private final Body[] bodies;
    private final @Nullable Announcement[] news;
    /** For each body, a bit for each happening that it has. */
    private final int[] masks;

    private boolean any;

    Herald(Body[] bodies) {
        this.bodies = bodies;
        news = new Announcement[bodies.length * Happening.COUNT];
        masks = new int[bodies.length];
    }

    /** Of several of one kind in one tick, a body announces the last. */
    @SuppressWarnings("EnumOrdinal")
    void add(Body body, Announcement announcement) {
        int kind = announcement.happening().ordinal();
        news[body.index() * Happening.COUNT + kind] = announcement;
        masks[body.index()] |= 1 << kind;
        any = true;
    }

    void deliver() {
        if (!any) {
            return;
        }
        for (Body body : bodies) {
            Body target = body.target();
            // A person has their own eyes: the reactions of the bot that they replace must not fire.
            if (target != null && !body.played()) {
                tell(body, target, false);
            }
            tell(body, body, true);
        }
        Arrays.fill(masks, 0);
        any = false;
    }

    private void tell(Body listener, Body subject, boolean isOwn) {
        for (int mask = masks[subject.index()]; mask != 0; mask &= mask - 1) {
            Announcement item = news[subject.index() * Happening.COUNT + Integer.numberOfTrailingZeros(mask)];
            if (item != null && (!isOwn || item.happening().isFelt)) {
                listener.raise(isOwn ? item.felt() : item.seen());
            }
        }
    }
}
