package dev.thicket.sandbox.odds;

import dev.thicket.engine.agent.Behaviour;
import dev.thicket.engine.agent.Program;
import dev.thicket.engine.agent.RunFailure;
import dev.thicket.engine.agent.Write;
import dev.thicket.engine.blackboard.Blackboard;
import dev.thicket.engine.blackboard.Key;
import dev.thicket.engine.blackboard.KeyType;
import dev.thicket.engine.blackboard.Keys;
import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.compile.Host;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.InvalidDocuments;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.forest.Forest;
import dev.thicket.engine.forest.ForestFields;
import dev.thicket.engine.forest.SelectionProbe;
import dev.thicket.format.Sources;
import dev.thicket.sandbox.Project;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A request for a forest's odds. */
public final class OddsQuestion {
    private static final Field<Reference> FOREST =
            Field.required("forest", Types.reference(ForestFields.FOLDER), "The forest to ask.");
    private static final Field<String> TEXT =
            Field.optional("text", Types.TEXT, "An unsaved draft, to use in place of what is stored.");
    private static final Field<String> KEY =
            Field.optional("key", Types.name("key"), "The key to vary. Without one, only the keys are listed.");
    private static final Field<Double> FROM = Field.withDefault("from", Types.NUMBER, 0, "Its first value.");
    private static final Field<Double> TO = Field.withDefault("to", Types.NUMBER, 1, "Its last value.");
    private static final Field<Integer> STEPS =
            Field.withDefault("steps", Types.integer(1, 200), 100, "How many steps lie between those.");
    private static final Field<Map<String, Data>> VALUES =
            Field.withDefault("values", Types.mapOf(Types.ANY), Map.of(), "Values for other keys.");
    private static final Shape SHAPE =
            Shape.of("request", "Asks for a forest's odds.", FOREST, TEXT, KEY, FROM, TO, STEPS, VALUES);

    private static final int TICK_RATE = 60;

    private final Findings findings = new Findings();
    private final Definition asked;
    private final DocumentId forest;

    /** Throws {@link InvalidDocuments} if the request is wrong. */
    public OddsQuestion(Data request) {
        Definition read = SHAPE.read(request, findings);
        findings.refuseErrors();
        asked = Objects.requireNonNull(read);
        forest = new DocumentId(ForestFields.FOLDER, asked.get(FOREST).name());
    }

    /** Throws {@link InvalidDocuments} if the forest has errors, or one of its expressions fails. */
    public Odds answer(Sources stored, Host host) {
        String draft = asked.find(TEXT);
        Project project = Project.open(
                draft == null ? stored : stored.with(forest, draft.getBytes(StandardCharsets.UTF_8)), host);
        Compilation compilation = new Compilation(host, project.documents(), TICK_RATE, findings);
        compilation.declareAll();
        Behaviour compiled = compilation.behaviour(asked.get(FOREST));
        Program program = compilation.program(compiled);
        Blackboard initial = program.keys().initial();
        List<Write> pinned = asked.get(VALUES).entrySet().stream()
                .map(given -> Write.checked(initial, program.limits(), given.getKey(), given.getValue(), findings))
                .filter(Objects::nonNull)
                .toList();
        String key = asked.find(KEY);
        if (key != null) {
            Write.checked(initial, program.limits(), key, Data.of(asked.get(FROM), asked.place(KEY)), findings);
        }
        findings.refuseErrors();
        SelectionProbe probe = new SelectionProbe((Forest) Objects.requireNonNull(compiled), program);
        List<Write> background = OpeningMoment.of(forest, project, program.keys());
        try {
            List<Odds.OddsSample> samples =
                    key == null ? List.of() : samples(probe, key, program.keys(), background, pinned);
            return new Odds(
                    probe.sequences(),
                    keys(probe, probe.agent(background, pinned).blackboard()),
                    samples);
        } catch (RunFailure failure) {
            findings.error(failure.place(), failure.detail());
            throw new InvalidDocuments(findings.errors());
        }
    }

    private List<Odds.OddsSample> samples(
            SelectionProbe probe, String key, Keys keys, List<Write> background, List<Write> pinned) {
        boolean isFlag = typeOf(key, keys) == KeyType.BOOLEAN;
        List<Odds.OddsSample> samples = new ArrayList<>();
        for (int step = 0; step <= asked.get(STEPS); step++) {
            double value = asked.get(FROM) + (asked.get(TO) - asked.get(FROM)) * step / asked.get(STEPS);
            List<Write> writes = new ArrayList<>(pinned);
            writes.add(new Write(key, isFlag ? (Object) (value >= 0.5) : (Object) value));
            samples.add(new Odds.OddsSample(value, probe.chances(probe.agent(background, writes))));
        }
        return samples;
    }

    private static List<Odds.OddsKey> keys(SelectionProbe probe, Blackboard blackboard) {
        Map<String, @Nullable Object> values = blackboard.shown();
        List<Odds.OddsKey> keys = new ArrayList<>();
        for (String name : probe.keys()) {
            Object value = values.get(name);
            KeyType type = Objects.requireNonNullElse(
                    typeOf(name, blackboard.keys()), value instanceof Number ? KeyType.NUMBER : KeyType.TEXT);
            keys.add(new Odds.OddsKey(name, Names.of(type), value));
        }
        return keys;
    }

    private static @Nullable KeyType typeOf(String name, Keys keys) {
        Key key = keys.declaration(name);
        return key == null ? null : key.type();
    }
}
