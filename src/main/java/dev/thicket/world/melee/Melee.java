package dev.thicket.world.melee;

import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.world.Attachment;
import dev.thicket.world.Blow;
import dev.thicket.world.Body;
import dev.thicket.world.Impact;
import dev.thicket.world.Sensor;
import dev.thicket.world.Stage;
import dev.thicket.world.SystemType;
import dev.thicket.world.World;
import dev.thicket.world.WorldSystem;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the moves of every body that has a {@code fighter} section. */
public final class Melee implements WorldSystem {
    private static final int MOST_IN_REACH = 256;
    private static final Attachment<Fighter> FIGHTER = new Attachment<>();

    public static final SystemType TYPE = new SystemType() {
        @Override
        public List<Field<?>> bodyFields() {
            return List.of(Physique.SECTION);
        }

        @Override
        public List<Sensor> sensors() {
            return MeleeSensors.ALL;
        }

        @Override
        public List<?> extensions() {
            return Stream.of(List.of(new MoveField()), MeleeNodes.ALL, MeleeNodes.NAMING)
                    .flatMap(List::stream)
                    .toList();
        }

        @Override
        public @Nullable Function<World, WorldSystem> compile(Stage stage, Findings findings) {
            if (!stage.uses(Physique.SECTION)) {
                return null;
            }
            List<@Nullable Physique> physiques =
                    stage.sections(Physique.SECTION, section -> Physique.of(section, stage.tickRate()));
            return world -> new Melee(world, physiques);
        }
    };

    private final World world;

    private final Fighter[] fighters;

    private Melee(World world, List<@Nullable Physique> physiques) {
        this.world = world;

        int[] near = new int[Math.min(MOST_IN_REACH, physiques.size())];
        for (Body body : world.bodies()) {
            Physique physique = physiques.get(body.index());
            if (physique != null) {
                FIGHTER.attach(body, new Fighter(body, physique, near));
            }
        }
        fighters = Arrays.stream(world.bodies())
                .map(FIGHTER::of)
                .filter(Objects::nonNull)
                .toArray(Fighter[]::new);
    }

    /** Null for no body, and for one that does not fight. */
    static @Nullable Fighter fighter(@Nullable Body body) {
        return body == null ? null : FIGHTER.of(body);
    }

    @Override
    public void move() {
        for (Fighter fighter : fighters) {
            fighter.steer();
        }
    }

    @Override
    public void resolve() {
        for (Fighter fighter : fighters) {
            if (fighter.move != null && fighter.body.present()) {
                fighter.move.resolve(fighter);
            }
        }
        for (Fighter fighter : fighters) {
            fighter.endTick();
        }
    }

    @Override
    public @Nullable Impact receive(Body victim, Body attacker, Blow blow, double directionX, double directionY) {
        Fighter fighter = FIGHTER.of(victim);
        return fighter == null ? null : fighter.receive(attacker, blow, directionX, directionY);
    }

    @Override
    public void copyFrom(WorldSystem system) {
        FIGHTER.copyAll(world, ((Melee) system).world, Fighter::copyFrom);
    }
}
