package dev.thicket.world.body;

import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Place;
import java.util.LinkedHashMap;
import java.util.Map;

/** The sections that a program's actions and nodes expect of a body, noted while it compiles for a scenario. */
public final class BodyNeeds {
    private final Map<Field<?>, Place> firstUses = new LinkedHashMap<>();

    /** Does nothing outside a scenario, where no body is known. */
    public static void note(Compilation compilation, Field<?> section, Place use) {
        compilation.host().all(BodyNeeds.class).forEach(needs -> needs.firstUses.putIfAbsent(section, use));
    }

    /** Only a warning, since bodies of several types may share a behaviour and use different parts of it. */
    public void check(BodyType type, Place place, Findings findings) {
        firstUses.forEach((section, use) -> {
            if (!type.definition().has(section)) {
                findings.warning(
                        place,
                        "The body " + Names.quote(type.name()) + " has no \"" + section.name() + "\" section, which "
                                + use + " needs. Add the section to the body.");
            }
        });
    }
}
