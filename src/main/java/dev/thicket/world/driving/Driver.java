package dev.thicket.world.driving;

import dev.thicket.world.navigation.Navigation;
import dev.thicket.world.navigation.Path;
import org.jspecify.annotations.Nullable;

/** Carries out one vehicle's trip: keeps to its driveline, gives way, and backs out when it is stuck. */
final class Driver {
    /** Seconds between looks at the traffic. */
    private static final double GLANCE = 0.1;

    private static final double CRAWL = 0.4;
    /** How long it puts up with standing still, in seconds, before its temper adds as much again. */
    private static final double PATIENCE = 0.6;

    private static final double LONGEST_BACKING = 1.6;
    /** It gives up after this many fresh starts that bring it no closer. */
    private static final int MOST_SETBACKS = 10;

    final Handling handling;
    /** From 0 to 1. Drivers differ a little, so that two never mirror each other for ever. */
    final double temper;

    final Car car = new Car();
    /** The step of the driveline that it is making for. */
    int step;

    double lane;
    double pace;
    /** For how many more looks it keeps to its lane and pace, if they stay safe. */
    int commitment;

    private final Navigation navigation;
    private @Nullable Trip trip;
    private @Nullable Driveline line;
    private @Nullable String failure;
    // What every tick needs of the trip, which lies elsewhere in memory.
    private double tolerance;
    private double cruise;
    private double crawl;

    private double sinceGlance;
    private double stuckFor;
    private double backingFor;
    private double backingLock;
    private double crowding;
    private double shortestWay;
    private int setbacks;

    Driver(Handling handling, Navigation navigation, double temper) {
        this.handling = handling;
        this.navigation = navigation;
        this.temper = temper;
    }

    /** Takes over another's state. On a changed arena or vehicle, its driveline is planned afresh. */
    void copyFrom(Driver other) {
        car.copyFrom(other.car);
        trip = other.trip;
        if (trip != null) {
            note(trip);
        }
        boolean sameGround =
                handling.equals(other.handling) && navigation.obstacles().equals(other.navigation.obstacles());
        line = sameGround ? other.line : null;
        failure = other.failure;
        step = other.step;
        lane = other.lane;
        pace = other.pace;
        commitment = other.commitment;
        sinceGlance = other.sinceGlance;
        stuckFor = other.stuckFor;
        backingFor = other.backingFor;
        backingLock = other.backingLock;
        crowding = other.crowding;
        shortestWay = other.shortestWay;
        setbacks = other.setbacks;
    }

    /** Sets off. Being stuck outlasts a trip, so that a stream of new orders cannot keep it from backing out. */
    void begin(Trip newTrip) {
        trip = newTrip;
        note(newTrip);
        failure = null;
        crowding = 0;
        setbacks = 0;
        shortestWay = Double.POSITIVE_INFINITY;
        plan(newTrip);
    }

    private void note(Trip trip) {
        tolerance = trip.tolerance();
        cruise = Math.min(trip.speed(), handling.topSpeed());
        crawl = crawl(trip);
    }

    void stop() {
        trip = null;
        line = null;
    }

    @Nullable
    Trip trip() {
        return trip;
    }

    @Nullable
    Driveline line() {
        return line;
    }

    /** Why the last trip failed; null if it did not. */
    @Nullable
    String failure() {
        return failure;
    }

    /** Whether the next call of {@link #drive} will read the traffic. */
    boolean isAboutToLook() {
        return trip != null && sinceGlance >= GLANCE;
    }

    /** How far off a body can be and still matter within the horizon, if it is about as fast. */
    double lookingDistance() {
        return (Math.abs(car.speed) + handling.topSpeed() / 2) * Avoidance.HORIZON + 3 * handling.radius();
    }

    void drive(Avoidance avoidance, Traffic traffic, double seconds) {
        boolean looking = isAboutToLook();
        sinceGlance = looking ? seconds : sinceGlance + seconds;
        if (trip != null && line == null) {
            plan(trip);
        }
        if (line != null && trip != null && car.distanceTo(line.goalX, line.goalY) <= Math.max(tolerance, crowding)) {
            stop();
        }
        if (trip == null || line == null) {
            stuckFor = 0;
            backingFor = 0;
            car.drive(handling, 0, 0, seconds);
        } else if (backingFor > 0) {
            backOut(trip, looking && !avoidance.canBack(this, backingLock, traffic), seconds);
        } else {
            step = line.next(step, car);
            if (looking) {
                crowding = traffic.crowding(line.goalX, line.goalY, handling.radius());
                avoidance.choose(this, line, cruise, traffic);
            }
            boolean crawling = Math.abs(car.speed) < crawl;
            stuckFor = crawling ? stuckFor + seconds : Math.max(0, stuckFor - seconds);
            if (looking && stuckFor > PATIENCE * (1 + temper)) {
                startBacking(line, traffic);
            }
            line.follow(car, handling, step, lane, pace, seconds);
            checkProgress(trip, line);
        }
    }

    /** The speed below which it is not getting anywhere. A slow vehicle that is only pulling away soon passes it. */
    private double crawl(Trip trip) {
        double slowest = Math.min(trip.speed(), Math.min(handling.topSpeed(), handling.reverseSpeed()));
        return Math.min(CRAWL, Math.min(slowest, handling.acceleration() * PATIENCE) / 4);
    }

    private void checkProgress(Trip trip, Driveline line) {
        if (line.endsLeg(step) && line.remaining(step, car) < line.spacing / 5) {
            if (step < line.size() - 1) {
                step++;
            } else {
                plan(trip);
            }
        } else if (car.distanceTo(line.x(step), line.y(step)) > line.spacing + 6 * handling.radius()) {
            plan(trip);
        }
    }

    private void startBacking(Driveline line, Traffic traffic) {
        double side = traffic.sideOfNearestAhead(car, 4 * handling.radius());
        if (Double.isNaN(side)) {
            int further = Math.min(step + 3, line.size() - 1);
            side = -car.leftward(line.x(further), line.y(further));
        }
        // Reversing on left lock swings the nose to the right, away from something on the left.
        backingLock = side >= 0 ? 0.7 : -0.7;
        backingFor = LONGEST_BACKING * (0.8 + 0.4 * temper);
        stuckFor = 0;
    }

    private void backOut(Trip trip, boolean blocked, double seconds) {
        backingFor = blocked ? 0 : backingFor - seconds;
        car.drive(handling, -handling.reverseSpeed() * 0.7, backingLock, seconds);
        if (backingFor <= 0) {
            plan(trip);
        }
    }

    private void plan(Trip trip) {
        Path path = navigation.path(car.x, car.y, trip.x(), trip.y());
        failure = path.obstruction();
        if (path.length() < shortestWay - 2 * handling.radius()) {
            shortestWay = path.length();
            setbacks = 0;
        } else if (++setbacks > MOST_SETBACKS) {
            failure = "the way stayed blocked";
        }
        if (failure != null) {
            stop();
            return;
        }
        line = Planner.plan(navigation, handling, car, trip, path);
        step = 1;
        lane = 0;
        pace = 0;
        commitment = 0;
        sinceGlance = GLANCE;
    }
}
