package dev.thicket.world.scenario;

import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Shape;
import dev.thicket.engine.document.Source;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.expr.Expression;

/**
 * A condition on one agent's blackboard that ends the run.
 *
 * @param winner a number in the faction table, or none
 */
public record Ending(int body, Expression when, int winner) {
    static final Field<Reference> AGENT =
            Field.required("agent", Types.reference("agent"), "The agent whose blackboard the condition reads.");
    static final Field<Source> WHEN = Field.required("when", Types.CONDITION, "The run ends once this holds.");
    static final Field<Reference> WINNER =
            Field.optional("winner", Types.reference("faction"), "The faction that then wins, if any does.");
    static final Shape SHAPE = Shape.of("ending", "A condition that ends the run.", AGENT, WHEN, WINNER);
}
