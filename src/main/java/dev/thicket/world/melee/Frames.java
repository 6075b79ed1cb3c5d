package dev.thicket.world.melee;

import dev.thicket.engine.document.Duration;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Types;

/** A move's frame data, in ticks. */
record Frames(int windUp, int active, int recovery) {
    static Field<Duration> field(String name, String usual, String help) {
        return Field.withDefault(name, Types.DURATION, usual, help);
    }

    /** Each part is capped so that their sum cannot overflow. */
    static Frames of(int windUp, int active, int recovery) {
        int most = Duration.LONGEST_TICKS / 2;
        return new Frames(Math.min(windUp, most), Math.min(active, most), Math.min(recovery, most));
    }

    int activeEnd() {
        return windUp + active;
    }

    int total() {
        return windUp + active + recovery;
    }

    boolean isActive(int age) {
        return age >= windUp && age < activeEnd();
    }

    /** How far through its present part the move is, from 0 to 1. */
    double progress(int age) {
        if (age < windUp) {
            return (age + 1.0) / windUp;
        }
        return age < activeEnd() ? (age - windUp + 1.0) / active : Math.min(1, (age - activeEnd() + 1.0) / recovery);
    }
}
