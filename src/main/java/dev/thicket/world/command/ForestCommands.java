package dev.thicket.world.command;

import dev.thicket.engine.agent.Input;
import dev.thicket.engine.agent.Program;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Reference;
import dev.thicket.engine.document.Types;
import dev.thicket.engine.forest.ForestOrder;
import dev.thicket.engine.forest.ReactionFields;
import dev.thicket.engine.trace.EngineTrace;
import dev.thicket.world.Body;
import java.util.List;

/** Commands to whichever forest an agent is running. */
public final class ForestCommands {
    /** Each agent compiles an edit of its queue for itself. */
    private static final int BYTES_OF_A_COMPILED_CHARACTER = 16;

    private static final Field<Reference> SEQUENCE = Field.required(
            "sequence", Types.reference("sequence"), "The sequence to offer, whether or not it is available.");

    static final CommandType OVERRIDE = CommandType.forAgents(
            "override",
            "Offers a sequence to an agent's forest as an override.",
            List.of(SEQUENCE, ReactionFields.PRIORITY),
            (command, agent, stage, findings) -> {
                Input offer =
                        offer(agent.program(), command.get(SEQUENCE), command.get(ReactionFields.PRIORITY), findings);
                return body -> post(body, offer);
            });

    static final CommandType QUEUE = CommandType.forAgents(
            "queue",
            "Edits the queue of an agent's forest, as a reaction's effects do.",
            ReactionFields.EFFECTS,
            (command, agent, stage, findings) -> {
                ForestOrder edit = ForestOrder.effects(command);
                edit.check(agent.program(), findings);
                long compiled = (long) BYTES_OF_A_COMPILED_CHARACTER
                        * String.valueOf(command.data().plain()).length();
                return body -> {
                    body.make(compiled);
                    post(body, edit);
                };
            });

    private ForestCommands() {}

    /** Reports an error unless one of the program's forests has the sequence. */
    public static Input offer(Program program, Reference sequence, int priority, Findings findings) {
        ForestOrder offer = ForestOrder.offer(sequence, priority);
        offer.check(program, findings);
        return offer;
    }

    /** An order to a brain that is off would otherwise lie in wait until it came on. */
    static void post(Body body, Input order) {
        if (body.decides()) {
            body.agent().post(order);
        } else {
            body.emit(
                    EngineTrace.ORDER_DROPPED,
                    "The agent is " + (body.alive() ? "not running its brain." : "destroyed."));
        }
    }
}
