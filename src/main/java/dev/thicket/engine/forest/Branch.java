package dev.thicket.engine.forest;

import dev.thicket.engine.document.Place;
import java.util.List;

/**
 * A branch as reports name it.
 *
 * @param id its document and pointer, as in its events
 * @param options each option in a few words
 */
public record Branch(String id, Place place, List<String> options) {
    static Branch of(Step.Choose branch) {
        return new Branch(
                idOf(branch),
                branch.place(),
                branch.options().stream().map(Step.Option::label).toList());
    }

    static String idOf(Step.Choose branch) {
        return branch.place().document() + "#" + branch.place().pointer();
    }
}
