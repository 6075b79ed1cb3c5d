package dev.thicket.world.navigation;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.thicket.world.navigation.Mesh.Spot;
import dev.thicket.world.spatial.Geometry;
import dev.thicket.world.spatial.Obstacles;
import dev.thicket.world.spatial.Vec;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The ways that a body of one size can take through one arena. Threads can share it. The mesh is built when a straight
 * line first fails, and is kept for every run on an arena of the same shape.
 */
public final class Navigation {
    private record Key(Obstacles obstacles, double radius) {}

    private static final LoadingCache<Key, Mesh> MESHES = Caffeine.newBuilder()
            .maximumSize(64)
            .executor(Runnable::run)
            .build(key -> new Mesh(key.obstacles(), key.radius()));

    private static final Path OUTSIDE = Path.none("the goal is outside the arena");
    private static final Path COVERED = Path.none("the goal is inside an obstacle");
    private static final Path CRAMPED = Path.none("there is no room for this body at the goal");
    private static final Path WEDGED = Path.none("this body has no room to move from where it is");
    private static final Path CUT_OFF = Path.none("no way to the goal is wide enough for this body");

    /** A body that rests against a wall must still count as clear of it. */
    private static final double TOUCHING = 0.98;

    private static final int RANDOM_TRIES = 40;
    private static final int CHECKS_OF_A_SPOT = 100;
    private static final int CHECKS_OF_A_SEARCH_STEP = 20;
    /** In radii. A vehicle would have to shuffle back and forth to reach a point much nearer. */
    private static final double WORTHWHILE = 8;

    private final Obstacles obstacles;
    private final double radius;
    private volatile @Nullable Mesh mesh;

    private Navigation(Obstacles obstacles, double radius) {
        this.obstacles = obstacles;
        this.radius = radius;
    }

    public static Navigation of(Obstacles obstacles, double radius) {
        return new Navigation(obstacles, radius);
    }

    public Obstacles obstacles() {
        return obstacles;
    }

    /** Whether the body can go straight from one point to another. Allocates nothing. */
    public boolean isStraight(double x, double y, double goalX, double goalY) {
        return obstacles.clears(x, y, goalX, goalY, radius * TOUCHING);
    }

    /** The way to a goal. For a goal too close to a wall to stand on, it ends as near as the body can get. */
    public Path path(double x, double y, double goalX, double goalY) {
        if (!(obstacles.toRim(goalX, goalY) >= 0)) {
            return OUTSIDE;
        }
        if (isStraight(x, y, goalX, goalY)) {
            return Path.through(x, y, goalX, goalY);
        }
        Spot to = spotNear(goalX, goalY);
        if (to == null) {
            return obstacles.contains(goalX, goalY) ? COVERED : CRAMPED;
        }
        Spot from = spotNear(x, y);
        if (from == null) {
            return WEDGED;
        }
        if (from.island() != to.island()) {
            return CUT_OFF;
        }
        double[] overMesh = mesh().corners(from, to, () -> obstacles.spend(CHECKS_OF_A_SEARCH_STEP));
        boolean goesOn = isStraight(to.x(), to.y(), goalX, goalY);
        double[] corners = new double[overMesh.length + 4];
        corners[0] = x;
        corners[1] = y;
        System.arraycopy(overMesh, 0, corners, 2, overMesh.length);
        corners[corners.length - 2] = goesOn ? goalX : to.x();
        corners[corners.length - 1] = goesOn ? goalY : to.y();
        return Path.through(withoutDetours(corners));
    }

    /** Detour searches between the middles of polygons' sides, which can leave corners that nothing calls for. */
    private double[] withoutDetours(double[] corners) {
        int kept = 2;
        for (int i = 2; i < corners.length; i += 2) {
            boolean last = i == corners.length - 2;
            if (last || !isStraight(corners[kept - 2], corners[kept - 1], corners[i + 2], corners[i + 3])) {
                corners[kept++] = corners[i];
                corners[kept++] = corners[i + 1];
            }
        }
        return Arrays.copyOf(corners, kept);
    }

    /** Whether the body can get from one point to another and stand there with {@code room} to spare. */
    private boolean reaches(double x, double y, double goalX, double goalY, double room) {
        if (!(obstacles.clearance(goalX, goalY, radius + room) >= radius + room)) {
            return false;
        }
        if (isStraight(x, y, goalX, goalY)) {
            return true;
        }
        Spot to = spotNear(goalX, goalY);
        Spot from = to == null ? null : spotNear(x, y);
        return to != null && from != null && from.island() == to.island();
    }

    /**
     * Draws a point evenly from those in a ring that the body can reach from {@code (x, y)}, and says whether it found
     * one. Detour's own draws stray outside the circle or call {@code Math.sin}, so this one draws and rejects.
     */
    public boolean randomPoint(double x, double y, Ring ring, DoubleSupplier random, Vec point) {
        for (int tries = 0; tries < RANDOM_TRIES; tries++) {
            double acrossX;
            double acrossY;
            double squared;
            do {
                acrossX = 2 * random.getAsDouble() - 1;
                acrossY = 2 * random.getAsDouble() - 1;
                squared = Geometry.squared(acrossX, acrossY);
            } while (squared > 1 || squared == 0);
            double inner = ring.inner() * ring.inner();
            double scale = Math.sqrt((inner + squared * (ring.outer() * ring.outer() - inner)) / squared);
            point.set(ring.x() + acrossX * scale, ring.y() + acrossY * scale);
            // Early tries hold out for a point with room to turn, far enough off to be worth going to.
            boolean choosy = tries < RANDOM_TRIES / 2;
            if ((!choosy || Geometry.length(point.x - x, point.y - y) > WORTHWHILE * radius)
                    && reaches(x, y, point.x, point.y, choosy ? radius : 0)) {
                return true;
            }
        }
        return false;
    }

    /** The mesh's convex polygons, each as {@code x, y, x, y...}, for drawing. */
    public List<double[]> polygons() {
        return mesh().polygons();
    }

    private @Nullable Spot spotNear(double x, double y) {
        obstacles.spend(CHECKS_OF_A_SPOT);
        return mesh().nearest(x, y);
    }

    private Mesh mesh() {
        Mesh built = mesh;
        if (built == null) {
            built = MESHES.get(new Key(obstacles.counting(null), radius));
            mesh = built;
        }
        return built;
    }
}
