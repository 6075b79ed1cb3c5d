package dev.thicket.benchmark;

import dev.thicket.runtime.Design;
import dev.thicket.runtime.Game;
import dev.thicket.runtime.NodePort;
import dev.thicket.runtime.Projects;
import dev.thicket.runtime.Result;
import java.util.stream.Collectors;

/** The shape in Thicket, loaded from Groot XML through the library's public API. */
final class ThicketTrees {
    private ThicketTrees() {}

    /** With {@code scripted}, sensors copy the creature to the blackboard and the conditions are expressions over that. */
    static Design<Creature> design(TreeShape shape, boolean scripted) {
        return new Game<Creature>()
                .numberSensor("health", creature -> creature.health)
                .numberSensor("distance", creature -> creature.distance)
                .numberSensor("ammunition", creature -> creature.ammunition)
                .condition("health", ports -> {
                    NodePort above = ports.number("above");
                    return mind -> mind.body().health > above.number(mind);
                })
                .condition("distance", ports -> {
                    NodePort above = ports.number("above");
                    return mind -> mind.body().distance > above.number(mind);
                })
                .condition("ammunition", ports -> {
                    NodePort above = ports.number("above");
                    return mind -> mind.body().ammunition > above.number(mind);
                })
                .task("Step", ports -> mind -> of(mind.body().step()))
                .task("Aim", ports -> mind -> of(mind.body().aim()))
                .task("Shoot", ports -> mind -> of(mind.body().shoot()))
                .load(Projects.of("trees/tree.xml", Projects.tree(xml(shape, scripted))))
                .tree("tree.xml");
    }

    private static Result of(boolean succeeded) {
        return succeeded ? Result.SUCCESS : Result.FAILURE;
    }

    private static String xml(TreeShape shape, boolean scripted) {
        if (shape.isCondition()) {
            return (scripted ? "<ScriptCondition code=\"%s > %s\"/>" : "<%s above=\"%s\"/>")
                    .formatted(shape.type(), shape.limit());
        }
        String children =
                shape.children().stream().map(child -> xml(child, scripted)).collect(Collectors.joining());
        return "<%1$s>%2$s</%1$s>".formatted(shape.type(), children);
    }
}
