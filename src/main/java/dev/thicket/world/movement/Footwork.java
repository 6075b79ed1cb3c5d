package dev.thicket.world.movement;

import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.world.Body;
import dev.thicket.world.Stage;
import dev.thicket.world.SystemType;
import dev.thicket.world.World;
import dev.thicket.world.WorldSystem;
import dev.thicket.world.navigation.Navigation;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Moves every body that has a {@code foot} section. */
public final class Footwork implements WorldSystem {
    public static final SystemType TYPE = new SystemType() {
        @Override
        public List<Field<?>> bodyFields() {
            return List.of(Legs.SECTION);
        }

        @Override
        public List<?> extensions() {
            return Stream.concat(Stream.of(Positioning.FIELD), FootNodes.ALL.stream())
                    .toList();
        }

        @Override
        public @Nullable Function<World, WorldSystem> compile(Stage stage, Findings findings) {
            if (!stage.uses(Legs.SECTION)) {
                return null;
            }
            List<@Nullable Legs> legs = stage.sections(Legs.SECTION, section -> Legs.of(section, stage.tickRate()));
            return world -> new Footwork(world, legs);
        }
    };

    private final World world;
    private final @Nullable Walker[] walkers;

    private Footwork(World world, List<@Nullable Legs> legs) {
        this.world = world;
        walkers = new Walker[legs.size()];
        for (Body body : world.bodies()) {
            Legs own = legs.get(body.index());
            if (own != null) {
                walkers[body.index()] =
                        new Walker(body, own, Navigation.of(world.arena().obstacles(), body.radius()));
            }
        }
    }

    /** Null for a body that does not walk. */
    public static @Nullable Walker walker(Body body) {
        Footwork footwork = body.world().find(Footwork.class);
        return footwork == null ? null : footwork.walkers[body.index()];
    }

    @Override
    public void move() {
        for (Walker walker : walkers) {
            if (walker != null) {
                walker.step();
            }
        }
    }

    @Override
    public void copyFrom(WorldSystem other) {
        Footwork source = (Footwork) other;
        for (Body old : source.world.bodies()) {
            Body body = world.counterpart(old);
            Walker from = source.walkers[old.index()];
            Walker to = body == null ? null : walkers[body.index()];
            if (from != null && to != null) {
                to.copyFrom(from);
            }
        }
    }
}
