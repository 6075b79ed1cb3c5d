package dev.thicket.sandbox.batch;

import dev.thicket.world.Scene;
import dev.thicket.world.Stage;
import dev.thicket.world.WorldProgram;
import dev.thicket.world.scenario.Spawn;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a report needs to know of a scenario, so that a tally can be read without its documents.
 *
 * @param agents each agent or group, in written order
 */
public record Subject(
        int tickRate, List<Scene.FactionView> factions, List<String> agents, List<Part> parts, List<Claim> claims) {
    /** An expectation, and the shares of seeds between which it must hold. */
    public record Claim(String name, double leastShare, double mostShare, boolean winRate) {}

    static Subject of(WorldProgram program) {
        Stage stage = program.stage();
        return new Subject(
                stage.tickRate(),
                IntStream.range(0, stage.factions().size())
                        .mapToObj(faction -> new Scene.FactionView(
                                stage.factions().name(faction), stage.factions().colour(faction)))
                        .toList(),
                stage.spawns().stream().map(Spawn::group).distinct().toList(),
                Part.of(stage),
                program.expectations().stream()
                        .map(each -> new Claim(each.name(), each.leastShare(), each.mostShare(), each.isWinRate()))
                        .toList());
    }
}
