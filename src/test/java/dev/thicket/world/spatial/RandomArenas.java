package dev.thicket.world.spatial;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.operation.union.UnaryUnionOp;

/** Cluttered arenas of boxes, thin walls and jagged rocks that may overlap, with JTS's view of them as the oracle. */
public final class RandomArenas {
    public static final double SIZE = 120;
    public static final GeometryFactory JTS = new GeometryFactory();

    private RandomArenas() {}

    public static List<double[]> polygons(Random random) {
        List<double[]> polygons = new ArrayList<>();
        for (int left = 8 + random.nextInt(16); left > 0; left--) {
            double x = random.nextDouble(SIZE);
            double y = random.nextDouble(SIZE);
            polygons.add(
                    switch (random.nextInt(3)) {
                        case 0 -> box(x, y, random.nextDouble(2, 9), random.nextDouble(2, 9), random.nextDouble(7));
                        case 1 -> box(x, y, random.nextDouble(8, 22), 0.2, random.nextDouble(7));
                        default -> rock(x, y, random);
                    });
        }
        return polygons;
    }

    public static double[] box(double x, double y, double halfLength, double halfWidth, double angle) {
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        double[] corners = {-1, -1, 1, -1, 1, 1, -1, 1};
        for (int i = 0; i < corners.length; i += 2) {
            double along = corners[i] * halfLength;
            double across = corners[i + 1] * halfWidth;
            corners[i] = x + along * cos - across * sin;
            corners[i + 1] = y + along * sin + across * cos;
        }
        return corners;
    }

    private static double[] rock(double x, double y, Random random) {
        double[] corners = new double[2 * random.nextInt(3, 10)];
        for (int i = 0; i < corners.length; i += 2) {
            double angle = 2 * Math.PI * i / corners.length;
            double reach = random.nextDouble(2, 12);
            corners[i] = x + reach * StrictMath.cos(angle);
            corners[i + 1] = y + reach * StrictMath.sin(angle);
        }
        return corners;
    }

    public static Geometry solid(List<double[]> polygons) {
        List<Geometry> shapes = new ArrayList<>();
        for (double[] corners : polygons) {
            Coordinate[] ring = new Coordinate[corners.length / 2 + 1];
            for (int i = 0; i < ring.length; i++) {
                ring[i] = new Coordinate(corners[2 * i % corners.length], corners[(2 * i + 1) % corners.length]);
            }
            shapes.add(JTS.createPolygon(ring));
        }
        return UnaryUnionOp.union(shapes);
    }

    /** The largest connected part of the arena that is at least {@code clearance} from every wall. */
    public static Geometry openGround(List<double[]> polygons, double clearance) {
        Geometry parts = solid(List.of(box(SIZE / 2, SIZE / 2, SIZE / 2, SIZE / 2, 0)))
                .difference(solid(polygons))
                .buffer(-clearance);
        Geometry largest = parts.getGeometryN(0);
        for (int i = 1; i < parts.getNumGeometries(); i++) {
            largest = parts.getGeometryN(i).getArea() > largest.getArea() ? parts.getGeometryN(i) : largest;
        }
        return largest;
    }

    public static Point pointIn(Geometry ground, Random random) {
        while (true) {
            Point point = point(random.nextDouble(SIZE), random.nextDouble(SIZE));
            if (ground.intersects(point)) {
                return point;
            }
        }
    }

    public static Point point(double x, double y) {
        return JTS.createPoint(new Coordinate(x, y));
    }

    public static Geometry line(double x0, double y0, double x1, double y1) {
        return JTS.createLineString(new Coordinate[] {new Coordinate(x0, y0), new Coordinate(x1, y1)});
    }
}
