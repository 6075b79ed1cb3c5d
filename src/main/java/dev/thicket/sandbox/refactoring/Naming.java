package dev.thicket.sandbox.refactoring;

import dev.thicket.engine.document.Place;
import dev.thicket.sandbox.refactoring.Occurrence.Role;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The places where a name stands that schemas cannot mark: where it is defined, and where it is an object's key.
 *
 * @param where matches a kind followed by a JSON pointer
 * @param inKey whether the name is the member's key, and not its value
 */
record Naming(Pattern where, boolean inKey, Subject subject, Role role) {
    private static final List<Naming> ALL = List.of(
            key("forests/actions/*", Subject.ACTION, Role.DEFINES),
            key("forests/computed/*", Subject.KEY, Role.COMPUTES),
            value("forests/sequences/*/id", Subject.SEQUENCE),
            value("brains/states/*/id", Subject.STATE),
            key("blackboards/keys/*", Subject.KEY, Role.DEFINES),
            key("factions/factions/*", Subject.FACTION, Role.DEFINES),
            key("factions/relations/*(/*)?", Subject.FACTION, Role.READS),
            key("arenas/routes/*", Subject.ROUTE, Role.DEFINES),
            value("scenarios/agents/*/name", Subject.AGENT),
            key("scenarios/(agents/*/set|timeline/*/values)/*", Subject.KEY, Role.WRITES));

    static Optional<Naming> at(Place place) {
        String path = place.document().kind() + place.pointer();
        return ALL.stream()
                .filter(naming -> naming.where.matcher(path).matches())
                .findFirst();
    }

    private static Naming key(String path, Subject subject, Role role) {
        return new Naming(pattern(path), true, subject, role);
    }

    private static Naming value(String path, Subject subject) {
        return new Naming(pattern(path), false, subject, Role.DEFINES);
    }

    private static Pattern pattern(String path) {
        return Pattern.compile(path.replace("*", "[^/]*+"));
    }
}
