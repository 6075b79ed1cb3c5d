package dev.thicket.sandbox.dryrun;

import static dev.thicket.sandbox.dryrun.DryRunFields.BLACKBOARD;
import static dev.thicket.sandbox.dryrun.DryRunFields.SEED;
import static dev.thicket.sandbox.dryrun.DryRunFields.TICKS;
import static dev.thicket.sandbox.dryrun.DryRunFields.TICK_RATE;

import dev.thicket.engine.Engine;
import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Program;
import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.blackboard.Key;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Documents;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.InvalidDocuments;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Type;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.forest.ForestCompiler;
import dev.thicket.engine.forest.ForestFields;
import dev.thicket.engine.trace.TraceEvent;
import dev.thicket.engine.trace.TraceListener;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs a forest with no world, on the runner that simulations use. */
public final class ForestDryRun {
    /**
     * What a forest did.
     *
     * @param performed the actions started, in order
     * @param blackboard its final values, with booleans as 0 and 1
     */
    public record ForestTrace(
            List<Map<String, Object>> events, List<String> performed, Map<String, @Nullable Object> blackboard) {}

    private static final Field<List<Definition>> INPUTS = Field.withDefault(
            "inputs", Types.listOf(ForestInputs.SHAPE), List.of(), "What comes from outside, and when.");

    private final Host host;
    private final Field<Definition> forest;
    private final Shape request;

    /** A forest may have the world's action fields, so that any can be tried. They are checked, and do nothing. */
    public ForestDryRun(Host world) {
        this.host = Engine.complete(Host.EMPTY.withLimits(world.limits()));
        this.forest = Field.required("forest", ForestFields.kind(world).shape(), "The forest to run.");
        this.request = Shape.of(
                "dry run",
                "A forest and its inputs.",
                forest,
                BLACKBOARD,
                DryRunFields.ENUMS,
                SEED,
                TICK_RATE,
                TICKS,
                INPUTS);
    }

    /** Throws {@link InvalidDocuments} for a mistake in the request, a failure on some tick, or a limit passed. */
    public ForestTrace run(Data data, Allowance allowance) {
        Findings findings = new Findings();
        Definition asked = request.read(data, findings);
        if (asked == null) {
            throw new InvalidDocuments(findings.errors());
        }
        allowance.checkTicks(asked.get(TICKS), asked.place(TICKS));
        Agent agent = compile(asked, findings).newAgent("forest", asked.get(SEED));
        ForestInputs inputs = new ForestInputs(asked.get(INPUTS), agent, findings);
        findings.refuseErrors();
        Recorder recorder = new Recorder(allowance);
        agent.setListener(recorder);
        for (int tick = 0; tick < asked.get(TICKS); tick++) {
            allowance.checkTime();
            inputs.at(tick).forEach(agent::post);
            try {
                agent.tick(tick);
            } catch (RunFailure failure) {
                findings.error(failure.place(), "On tick " + tick + ": " + failure.detail());
                throw new InvalidDocuments(findings.errors());
            }
        }
        Map<String, @Nullable Object> blackboard = agent.blackboard().values();
        allowance.charge(blackboard);
        return new ForestTrace(recorder.events, recorder.performed, blackboard);
    }

    private Program compile(Definition asked, Findings findings) {
        Compilation compilation =
                new Compilation(host, DryRunFields.withEnums(Documents.NONE, asked), asked.get(TICK_RATE), findings);
        asked.get(BLACKBOARD).forEach((name, value) -> {
            Object plain = value.plain();
            if (plain == null || !new Value().setPlain(plain)) {
                Type.expected("a number, true or false, text, a position or a list of positions", value, findings);
                plain = 0;
            } else if (plain instanceof String text && !host.limits().allowsText(text)) {
                findings.error(value.place(), host.limits().textTooLong());
            }
            compilation.keys().declare(new Key(name, null, plain, ""));
        });
        return compilation.program(ForestCompiler.compile(asked.get(forest), compilation));
    }

    private static final class Recorder implements TraceListener {
        final List<Map<String, Object>> events = new ArrayList<>();
        final List<String> performed = new ArrayList<>();
        private final Allowance allowance;

        Recorder(Allowance allowance) {
            this.allowance = allowance;
        }

        @Override
        public void event(TraceEvent event) {
            Map<String, Object> written = event.toMap();
            written.remove("agent");
            allowance.charge(written);
            events.add(written);
            if (event.type().equals("action.started")) {
                String action = String.valueOf(event.fields().get("action"));
                allowance.charge(action);
                performed.add(action);
            }
        }

        @Override
        public boolean wantsQueues() {
            return false;
        }
    }
}
