package dev.thicket.world.expectation;

import dev.thicket.engine.trace.TraceEvent;
import dev.thicket.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that must happen at least once, or must never happen. */
final class Sighting extends Examiner {
    private final Lookout lookout;
    private final boolean wanted;
    private boolean seen;

    Sighting(Observation observation, boolean wanted) {
        this.wanted = wanted;
        lookout = new Lookout(observation, this::notice);
    }

    private void notice(int body, @Nullable TraceEvent event, World world) {
        seen = true;
        if (!wanted) {
            fail(world.tick(), body < 0 ? "it happened" : "it happened to " + world.bodies()[body].name());
        }
    }

    @Override
    public boolean watchesEveryTick() {
        return lookout.isCondition();
    }

    @Override
    void examine(List<TraceEvent> events, World world) {
        if (!seen) {
            lookout.look(events, world);
        }
    }

    @Override
    void conclude(World world) {
        if (wanted && !seen) {
            fail(world.tick(), "the run ended without it");
        }
    }
}
