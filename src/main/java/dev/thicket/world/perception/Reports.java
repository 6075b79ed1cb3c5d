package dev.thicket.world.perception;

import dev.thicket.engine.agent.Event;
import dev.thicket.engine.blackboard.Position;
import dev.thicket.world.Body;
import dev.thicket.world.EventType;
import java.util.List;

/** What perception tells an agent, and the trace. */
final class Reports {
    private static final EventType GAINED = type("sight.gained", "A body comes into sight.");
    private static final EventType LOST = type("sight.lost", "A body goes out of sight, or is destroyed.");
    private static final EventType TURNED =
            type("contact.turned", "A body that the agent knows of turns hostile, neutral or friendly.");
    private static final EventType SHOT = type("heard.shot", "A body that the agent did not know of is heard firing.");
    private static final EventType ENGINE =
            type("heard.engine", "The engine of a vehicle that the agent did not know of is heard.");

    static final List<EventType> TYPES = List.of(GAINED, LOST, TURNED, SHOT, ENGINE);

    private Reports() {}

    private static EventType type(String name, String help) {
        return EventType.of(name, help, "target", "relation", "position");
    }

    static void sightChanged(Body observer, Contact contact) {
        report(contact.inSight ? GAINED : LOST, observer, contact);
    }

    static void relationChanged(Body observer, Contact contact) {
        report(TURNED, observer, contact);
    }

    static void heard(Body observer, Contact contact, boolean isShot) {
        report(isShot ? SHOT : ENGINE, observer, contact);
    }

    private static void report(EventType type, Body observer, Contact contact) {
        String target = contact.body().name();
        String relation = contact.relation.word();
        if (observer.tracing()) {
            observer.emit(type.name(), "target", target, "relation", relation);
        }
        Position position = new Position(contact.x(), contact.y());
        observer.raise(Event.routine(type.name(), "target", target, "relation", relation, "position", position));
    }
}
