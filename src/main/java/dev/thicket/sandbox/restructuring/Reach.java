package dev.thicket.sandbox.restructuring;

import dev.thicket.engine.tree.Wiring;
import java.util.List;

/** One mention of a key, with the use of the node that makes it. */
record Reach(Wiring.Use use, Wiring.Link link) {
    /** All of a tree's, in the order in which its nodes load. */
    static List<Reach> in(Wiring.Loaded tree) {
        return tree.top().all().stream()
                .flatMap(use -> use.links().stream().map(link -> new Reach(use, link)))
                .toList();
    }
}
