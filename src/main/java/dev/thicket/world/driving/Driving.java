package dev.thicket.world.driving;

import dev.thicket.engine.document.Field;
import dev.thicket.engine.document.Findings;
import dev.thicket.engine.state.SplitMix;
import dev.thicket.world.Body;
import dev.thicket.world.Controls;
import dev.thicket.world.Stage;
import dev.thicket.world.SystemType;
import dev.thicket.world.World;
import dev.thicket.world.WorldSystem;
import dev.thicket.world.navigation.Navigation;
import dev.thicket.world.spatial.Obstacles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Moves every vehicle: on its trip, by a person's controls, or else to a halt. */
public final class Driving implements WorldSystem {
    public static final SystemType TYPE = new SystemType() {
        @Override
        public List<Field<?>> bodyFields() {
            return List.of(VehicleSection.FIELD);
        }

        @Override
        public @Nullable Function<World, WorldSystem> compile(Stage stage, Findings findings) {
            return stage.uses(VehicleSection.FIELD) ? Driving::new : null;
        }
    };

    /** The share of its braking that slows a vehicle whose player presses nothing. */
    private static final double COASTING = 0.25;

    private final World world;
    private final @Nullable Driver[] drivers;
    private final Avoidance avoidance;
    private final Traffic traffic;
    private final int[] near;

    private Driving(World world) {
        this.world = world;
        Obstacles obstacles = world.arena().obstacles();
        drivers = new Driver[world.bodies().length];
        avoidance = new Avoidance(obstacles);
        traffic = new Traffic(drivers.length, world.effort());
        near = new int[drivers.length];
        Map<String, @Nullable Handling> byType = new HashMap<>();
        for (Body body : world.bodies()) {
            Handling handling = byType.computeIfAbsent(body.type().name(), unused -> VehicleSection.read(body.type()));
            if (handling != null) {
                double temper = SplitMix.toDouble(SplitMix.stream(0, body.name(), "temper"));
                drivers[body.index()] = new Driver(handling, Navigation.of(obstacles, body.radius()), temper);
            }
        }
    }

    /** Plans the trip at once, so that {@link #failure} can already say if there is no way. */
    public void begin(Body vehicle, Trip trip) {
        seat(vehicle).begin(trip);
    }

    public void stop(Body vehicle) {
        driver(vehicle).stop();
    }

    public boolean isUnderWay(Body vehicle) {
        return driver(vehicle).trip() != null;
    }

    /** Why its last trip failed; null if it did not. */
    public @Nullable String failure(Body vehicle) {
        return driver(vehicle).failure();
    }

    @Nullable
    DrivelineView view(Body body) {
        Driver driver = drivers[body.index()];
        Driveline line = driver == null ? null : driver.line();
        return driver == null || line == null ? null : DrivelineView.of(line, driver.step);
    }

    @Override
    public void move() {
        for (Body body : world.bodies()) {
            if (drivers[body.index()] != null && body.present()) {
                drive(body, seat(body));
            }
        }
    }

    private void drive(Body body, Driver driver) {
        Car car = driver.car;
        if (body.bumped()) {
            double made = body.velocityX() * car.headingX + body.velocityY() * car.headingY;
            car.speed = Math.max(Math.min(car.speed, 0), Math.min(Math.max(car.speed, 0), made));
        }
        if (body.played()) {
            obey(body.controls(), driver);
        } else {
            if (driver.isAboutToLook()) {
                lookRound(body, driver.lookingDistance());
            }
            driver.drive(avoidance, traffic, world.dt());
        }
        body.steer((car.x - body.x()) / world.dt(), (car.y - body.y()) / world.dt(), car.headingX, car.headingY);
    }

    private void obey(Controls controls, Driver driver) {
        Handling handling = driver.handling;
        double speed = driver.car.speed;
        double coasting =
                Math.copySign(Math.max(0, Math.abs(speed) - COASTING * handling.braking() * world.dt()), speed);
        double pressed = controls.throttle * (controls.throttle > 0 ? handling.topSpeed() : handling.reverseSpeed());
        driver.car.drive(handling, controls.throttle == 0 ? coasting : pressed, controls.steer, world.dt());
    }

    private void lookRound(Body body, double distance) {
        traffic.clear();
        int count = world.grid().within(body.x(), body.y(), distance, near);
        for (int i = 0; i < count; i++) {
            if (near[i] != body.index()) {
                Body other = world.bodies()[near[i]];
                traffic.add(other.x(), other.y(), other.velocityX(), other.velocityY(), other.radius());
            }
        }
    }

    /** The vehicle's driver, with its car where the world has put the body. */
    private Driver seat(Body vehicle) {
        Driver driver = driver(vehicle);
        driver.car.x = vehicle.x();
        driver.car.y = vehicle.y();
        driver.car.headingX = vehicle.headingX();
        driver.car.headingY = vehicle.headingY();
        return driver;
    }

    private Driver driver(Body vehicle) {
        return Objects.requireNonNull(drivers[vehicle.index()]);
    }

    @Override
    public long bytes() {
        long bytes = 0;
        for (Driver driver : drivers) {
            Driveline line = driver == null ? null : driver.line();
            bytes += line == null ? 0 : line.bytes();
        }
        return bytes;
    }

    @Override
    public void copyFrom(WorldSystem system) {
        Driving other = (Driving) system;
        world.forEachCounterpart(other.world, (ours, theirs) -> {
            Driver from = other.drivers[theirs.index()];
            Driver to = drivers[ours.index()];
            if (from != null && to != null) {
                to.copyFrom(from);
            }
        });
    }
}
