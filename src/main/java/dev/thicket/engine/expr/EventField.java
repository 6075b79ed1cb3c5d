package dev.thicket.engine.expr;

import dev.thicket.engine.agent.Agent;
import dev.thicket.engine.agent.Event;
import dev.thicket.engine.blackboard.Value;
import dev.thicket.engine.document.Names;
import java.util.TreeSet;

/** A field of the event being handled. */
final class EventField extends Term {
    static final String PREFIX = "event.";

    private final String field;

    EventField(String name) {
        super(name);
        this.field = name.substring(PREFIX.length());
    }

    @Override
    Value evaluate(Agent agent) {
        Event event = agent.event();
        if (event == null) {
            throw error("has no event to read, since none caused this");
        }
        Object plain = event.data().get(field);
        Value value = agent.scratch();
        if (plain == null && event.data().containsKey(field)) {
            value.setObject("");
        } else if (plain == null) {
            throw new EvaluationError("The event " + Names.quote(event.name()) + " has no field " + Names.quote(field)
                    + "." + Names.suggestion(field, new TreeSet<>(event.data().keySet())));
        } else if (!value.setPlain(plain)) {
            throw error("is not a number, a text, a position or a list of positions");
        }
        return value;
    }
}
