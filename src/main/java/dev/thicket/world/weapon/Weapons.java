package dev.thicket.world.weapon;

import dev.thicket.engine.compile.Compilation;
import dev.thicket.engine.document.Definition;
import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.document.Place;
import dev.thicket.world.Attachment;
import dev.thicket.world.Body;
import dev.thicket.world.Sensor;
import dev.thicket.world.Stage;
import dev.thicket.world.SystemType;
import dev.thicket.world.World;
import dev.thicket.world.WorldSystem;
import dev.thicket.world.body.BodyNeeds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every body's turret. They turn and shoot once all bodies have moved. */
public final class Weapons implements WorldSystem {
    private static final Attachment<Turret> TURRET = new Attachment<>();

    public static final SystemType TYPE = new SystemType() {
        @Override
        public List<Field<?>> bodyFields() {
            return List.of(Gun.SECTION);
        }

        @Override
        public List<?> extensions() {
            return List.of(TurretOrder.FIELD);
        }

        @Override
        public List<Sensor> sensors() {
            return List.of(
                    Sensor.number("turret.rounds", "The shots left in its magazine; 0 while it reloads.", body -> {
                        Turret turret = of(body);
                        return turret == null ? 0 : turret.rounds();
                    }));
        }

        @Override
        public @Nullable Function<World, WorldSystem> compile(Stage stage, Findings findings) {
            return stage.uses(Gun.SECTION) ? Weapons::new : null;
        }
    };

    private final World world;
    private final @Nullable Turret[] turrets;

    private Weapons(World world) {
        this.world = world;
        turrets = new Turret[world.bodies().length];

        Map<String, Gun> guns = new HashMap<>();
        for (Body body : world.bodies()) {
            Definition section = body.type().definition().find(Gun.SECTION);
            if (section != null) {
                Gun gun = guns.computeIfAbsent(body.type().name(), unused -> Gun.of(section, world.tickRate()));
                TURRET.attach(body, new Turret(body, gun));
                turrets[body.index()] = of(body);
            }
        }
    }

    /** Has a scenario warn if it gives this use of a turret to a body with none. */
    public static void noteNeed(Compilation compilation, Place use) {
        BodyNeeds.note(compilation, Gun.SECTION, use);
    }

    /** Null for a body with no turret. */
    static @Nullable Turret of(Body body) {
        return TURRET.of(body);
    }

    @Override
    public void resolve() {
        for (Turret turret : turrets) {
            if (turret != null) {
                turret.step();
            }
        }
    }

    @Override
    public void copyFrom(WorldSystem system) {
        TURRET.copyAll(world, ((Weapons) system).world, Turret::copyFrom);
    }
}
