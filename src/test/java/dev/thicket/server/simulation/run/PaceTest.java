package dev.thicket.server.simulation.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.thicket.server.simulation.recording.Speed;
import org.junit.jupiter.api.Test;

class PaceTest {
    private static final long MILLISECOND = 1_000_000;

    @Test
    void lateTurnsDoNotMakeARunSlow() {
        var pace = new Pace(new Speed(2.5), 60, 0);
        int ticks = 0;
        for (long now = 0; now <= 10_001 * MILLISECOND; now += 73 * MILLISECOND) {
            ticks += due(pace, now);
        }

        assertThat(ticks).isEqualTo(1500);
    }

    @Test
    void aRunThatWasHeldUpDoesNotRace() {
        var pace = new Pace(Speed.REAL_TIME, 50, 0);

        assertThat(due(pace, 5_000 * MILLISECOND)).isEqualTo(1);
        assertThat(pace.nanosToWait(5_000 * MILLISECOND)).isEqualTo(20 * MILLISECOND);
    }

    private static int due(Pace pace, long now) {
        int ticks = 0;
        while (pace.takeTick(now)) {
            ticks++;
        }
        return ticks;
    }
}
