package dev.thicket.world.navigation;

import dev.thicket.world.spatial.Obstacles;
import dev.thicket.world.spatial.Outline;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.recast4j.detour.MeshData;
import org.recast4j.detour.NavMeshBuilder;
import org.recast4j.detour.NavMeshDataCreateParams;
import org.recast4j.recast.CompactHeightfield;
import org.recast4j.recast.ContourSet;
import org.recast4j.recast.Heightfield;
import org.recast4j.recast.PolyMesh;
import org.recast4j.recast.RecastCompact;
import org.recast4j.recast.RecastConstants;
import org.recast4j.recast.RecastContour;
import org.recast4j.recast.RecastMesh;
import org.recast4j.recast.RecastRasterization;
import org.recast4j.recast.RecastRegion;
import org.recast4j.recast.Telemetry;

/**
 * Runs Recast over a flat arena, whose y is Recast's z. The floor is laid cell by cell from the true distance to the
 * walls, which is quicker than rasterising walls and eroding, and rounds corners evenly.
 */
final class MeshBuilder {
    static final int CORNERS_PER_POLYGON = 6;

    /** Bounds the time and memory of a build: a larger arena gets larger cells. */
    private static final double MOST_CELLS = 500_000;

    private static final double CELLS_PER_RADIUS = 3;
    private static final int HEADROOM = 3;
    private static final int SMALLEST_ISLAND_CELLS = 4;
    private static final int SMALLEST_REGION_CELLS = 400;
    private static final float OUTLINE_ERROR_CELLS = 1.1f;
    private static final int LONGEST_EDGE_CELLS = 80;

    private final Obstacles obstacles;
    private final float cell;
    private final double clearance;
    private final int columns;
    private final int rows;

    MeshBuilder(Obstacles obstacles, double radius) {
        this.obstacles = obstacles;
        cell = (float)
                Math.max(radius / CELLS_PER_RADIUS, Math.sqrt(obstacles.width() * obstacles.height() / MOST_CELLS));
        // Simplifying an outline can move it towards the wall by about a cell.
        clearance = radius + cell;
        columns = (int) Math.ceil(obstacles.width() / cell);
        rows = (int) Math.ceil(obstacles.height() / cell);
    }

    /** How far from the walls the mesh ends. */
    double clearance() {
        return clearance;
    }

    /** Null where the body fits nowhere. */
    @Nullable
    MeshData build() {
        Telemetry telemetry = new Telemetry();
        CompactHeightfield floor = RecastCompact.buildCompactHeightfield(telemetry, HEADROOM, 1, floor());
        if (floor.spanCount == 0) {
            return null;
        }
        RecastRegion.buildDistanceField(telemetry, floor);
        RecastRegion.buildRegions(telemetry, floor, SMALLEST_ISLAND_CELLS, SMALLEST_REGION_CELLS);
        ContourSet contours = RecastContour.buildContours(
                telemetry, floor, OUTLINE_ERROR_CELLS, LONGEST_EDGE_CELLS, RecastConstants.RC_CONTOUR_TESS_WALL_EDGES);
        PolyMesh polygons = RecastMesh.buildPolyMesh(telemetry, contours, CORNERS_PER_POLYGON);
        return polygons.npolys == 0 ? null : NavMeshBuilder.createNavMeshData(parameters(polygons));
    }

    private Heightfield floor() {
        float[] farCorner = {columns * cell, HEADROOM * cell, rows * cell};
        Heightfield floor = new Heightfield(columns, rows, new float[3], farCorner, cell, cell, 0);
        BitSet covered = coveredCells();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (!covered.get(row * columns + column)
                        && obstacles.clearance(centre(column), centre(row), clearance) >= clearance) {
                    RecastRasterization.addSpan(floor, column, row, 0, 1, 1, 1);
                }
            }
        }
        return floor;
    }

    private BitSet coveredCells() {
        BitSet covered = new BitSet(columns * rows);
        for (Outline outline : obstacles.outlines()) {
            int lastRow = Math.min(rows - 1, (int) (outline.top / cell));
            int lastColumn = Math.min(columns - 1, (int) (outline.right / cell));
            for (int row = Math.max(0, (int) (outline.bottom / cell)); row <= lastRow; row++) {
                double[] crossings = outline.crossings(centre(row));
                int passed = 0;
                for (int column = Math.max(0, (int) (outline.left / cell)); column <= lastColumn; column++) {
                    while (passed < crossings.length && crossings[passed] <= centre(column)) {
                        passed++;
                    }
                    if (passed % 2 == 1) {
                        covered.set(row * columns + column);
                    }
                }
            }
        }
        return covered;
    }

    private double centre(int index) {
        return (index + 0.5) * cell;
    }

    private NavMeshDataCreateParams parameters(PolyMesh polygons) {
        NavMeshDataCreateParams parameters = new NavMeshDataCreateParams();
        parameters.verts = polygons.verts;
        parameters.vertCount = polygons.nverts;
        parameters.polys = polygons.polys;
        parameters.polyCount = polygons.npolys;
        parameters.polyAreas = polygons.areas;
        parameters.polyFlags = new int[polygons.npolys];
        Arrays.fill(parameters.polyFlags, 1);
        parameters.nvp = polygons.nvp;
        parameters.bmin = polygons.bmin;
        parameters.bmax = polygons.bmax;
        parameters.cs = cell;
        parameters.ch = cell;
        parameters.walkableHeight = HEADROOM * cell;
        parameters.walkableClimb = HEADROOM * cell;
        parameters.buildBvTree = true;
        return parameters;
    }
}
