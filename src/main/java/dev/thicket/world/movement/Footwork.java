package dev.thicket.world.movement;

import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.world.Attachment;
import dev.thicket.world.Body;
import dev.thicket.world.Stage;
import dev.thicket.world.SystemType;
import dev.thicket.world.World;
import dev.thicket.world.WorldSystem;
import dev.thicket.world.navigation.Navigation;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Moves every body that has a {@code foot} section. */
public final class Footwork implements WorldSystem {
    private static final Attachment<Walker> WALKER = new Attachment<>();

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
    private final Walker[] walkers;

    private Footwork(World world, List<@Nullable Legs> legs) {
        this.world = world;

        for (Body body : world.bodies()) {
            Legs own = legs.get(body.index());
            if (own != null) {
                WALKER.attach(
                        body, new Walker(body, own, Navigation.of(world.arena().obstacles(), body.radius())));
            }
        }
        walkers = Arrays.stream(world.bodies())
                .map(WALKER::of)
                .filter(Objects::nonNull)
                .toArray(Walker[]::new);
    }

    /** Null for a body that does not walk. */
    public static @Nullable Walker walker(Body body) {
        return WALKER.of(body);
    }

    @Override
    public void move() {
        for (Walker walker : walkers) {
            walker.step();
        }
    }

    @Override
    public void copyFrom(WorldSystem system) {
        WALKER.copyAll(world, ((Footwork) system).world, Walker::copyFrom);
    }
}
