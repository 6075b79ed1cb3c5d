package dev.thicket.world;

import dev.thicket.engine.agent.Input;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.forest.Forest;
import dev.thicket.engine.forest.ForestOrder;
import dev.thicket.engine.forest.ReactionFields;
import dev.thicket.world.perception.Targeting;
import java.util.Map;
import java.util.Objects;

/** Lets a person use a fighter's forest: it performs what they ask for, flinches and staggers, but chooses nothing. */
public final class Puppetry {
    /** The shortest duration is one tick at any rate. */
    private static final Input STAY_PASSIVE = effect(ReactionFields.PASSIVE, "1ms");

    private static final Input CLEAR = effect(ReactionFields.CLEAR, true);

    private Puppetry() {}

    private static Input effect(Field<?> field, Object value) {
        Data data = Data.of(Map.of(field.name(), value), Place.top(DocumentId.REQUEST));
        return ForestOrder.effects(
                Objects.requireNonNull(Shape.of("effect", "", field).read(data, new Findings())));
    }

    /** Throws away what the bot had planned. */
    public static void takeOver(Body body) {
        if (usesForest(body)) {
            body.agent().post(CLEAR);
        }
    }

    static boolean usesForest(Body body) {
        return !body.type().drives() && body.agent().running() instanceof Forest;
    }

    /** Before each decision. With nothing selected, nothing else would find the person a target to face. */
    static void guide(Body body) {
        body.agent().post(STAY_PASSIVE);
        if (body.target() == null) {
            Targeting.select(body, null);
        }
    }
}
