package dev.thicket.world;

import dev.thicket.engine.blackboard.Position;
import dev.thicket.engine.faction.FactionTable;
import dev.thicket.world.arena.Arena;
import dev.thicket.world.arena.Polygon;
import dev.thicket.world.body.BodyType;
import dev.thicket.world.melee.FighterView;
import dev.thicket.world.navigation.MeshView;
import dev.thicket.world.perception.SensesView;
import dev.thicket.world.scenario.Control;
import dev.thicket.world.scenario.Spawn;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What does not change during a run, for drawing it.
 *
 * @param duration the most ticks that a run lasts
 * @param meshes one for each size of body that moves, of the first few
 */
public record Scene(
        String description,
        int tickRate,
        int duration,
        ArenaView arena,
        List<FactionView> factions,
        List<SpawnView> agents,
        List<MeshView> meshes) {

    private static final int MOST_MESHES = 4;

    /** The ground. */
    public record ArenaView(double width, double height, List<Polygon> obstacles, Map<String, List<Position>> routes) {}

    /** A side. */
    public record FactionView(String name, String colour) {}

    /**
     * What one agent is made of.
     *
     * @param kind foot, vehicle or static
     */
    public record SpawnView(
            String name,
            String body,
            String kind,
            double radius,
            double maxHealth,
            @Nullable Double maxStamina,
            @Nullable Double maxPosture,
            List<Control> controls,
            @Nullable SensesView senses) {

        public static SpawnView of(Spawn spawn) {
            BodyType type = spawn.type();
            FighterView.Maxima maxima = FighterView.maxima(type);
            return new SpawnView(
                    spawn.name(),
                    type.name(),
                    type.drives() ? "vehicle" : type.walks() ? "foot" : "static",
                    type.radius(),
                    type.health(),
                    maxima == null ? null : maxima.stamina(),
                    maxima == null ? null : maxima.posture(),
                    spawn.controls(),
                    SensesView.of(type));
        }
    }

    public static Scene of(WorldProgram program) {
        Stage stage = program.stage();
        Arena arena = stage.arena();
        FactionTable table = stage.factions();
        return new Scene(
                program.description(),
                stage.tickRate(),
                program.rules().ticks(),
                new ArenaView(arena.width(), arena.height(), arena.polygons(), arena.routes()),
                IntStream.range(0, table.size())
                        .mapToObj(faction -> new FactionView(table.name(faction), table.colour(faction)))
                        .toList(),
                stage.spawns().stream().map(SpawnView::of).toList(),
                stage.spawns().stream()
                        .map(Spawn::type)
                        .filter(type -> type.drives() || type.walks())
                        .map(BodyType::radius)
                        .distinct()
                        .limit(MOST_MESHES)
                        .map(radius -> MeshView.of(arena.obstacles(), radius))
                        .toList());
    }
}
