package dev.thicket.world;

import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.trace.TraceListener;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The part of a tick in which every body's sensors are written and its agent decides, within one budget of work. */
final class Minds {
    private final Body[] bodies;
    private final TickBudget budget;
    private final boolean anyReadsContestedSensors;

    Minds(Body[] bodies, TickBudget budget) {
        this.bodies = bodies;
        this.budget = budget;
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

    void decide(int tick) {
        decide(tick, false);
    }

    private void decide(int tick, boolean senses) {
        for (Body body : bodies) {
            if (senses) {
                body.mind.senseOwn();
            }
            body.mind.decide(tick);
            budget.visit(body, body.agent().visits());
            budget.make(body, body.agent().bytesMade());
        }
    }
}
