package dev.thicket.world;

import dev.thicket.engine.agent.Limits;
import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.trace.TraceListener;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The part of a tick in which every body's sensors are written and its agent decides, within one budget of work. */
final class Minds {
    private final Body[] bodies;
    private final long mostVisits;
    private final boolean anyReadsContestedSensors;
    private long bytesMade;

    Minds(Body[] bodies, WorldProgram program) {
        this.bodies = bodies;
        mostVisits = program.limits().visits();
        anyReadsContestedSensors = Arrays.stream(bodies).anyMatch(body -> body.mind.readsContestedSensors());
        Value scratch = new Value();
        for (Body body : bodies) {
            body.agent().shareScratch(scratch);
        }
    }

    /** Writes the contested sensors; and those that no document reads, for everyone or for whoever is explained. */
    void senseAhead(boolean everything, @Nullable TraceListener listener) {
        if (everything || listener != null || anyReadsContestedSensors) {
            for (Body body : bodies) {
                body.mind.senseAhead(everything || (listener != null && listener.explains(body.agent())));
            }
        }
    }

    void senseAndDecide(int tick) {
        decide(tick, true);
    }

    long bytesMade() {
        return bytesMade;
    }

    void decide(int tick) {
        decide(tick, false);
    }

    private void decide(int tick, boolean senses) {
        long visits = 0;
        long made = 0;
        for (Body body : bodies) {
            if (senses) {
                body.mind.senseOwn();
            }
            body.mind.decide(tick);
            visits += body.agent().visits();
            if (visits > mostVisits) {
                throw new RunFailure(
                        body.agent(),
                        body.spawn().place(),
                        "One tick of the world took more than the limit of " + mostVisits + " node visits.");
            }
            made += body.agent().bytesMade();
            if (made > Limits.MOST_BYTES_MADE) {
                throw new RunFailure(body.agent(), body.spawn().place(), Limits.MADE_TOO_MUCH);
            }
        }
        bytesMade = made;
    }
}
