package dev.thicket.world.navigation;

import dev.thicket.world.spatial.Obstacles;
import java.util.Arrays;
import java.util.List;

/**
 * The navigation mesh for bodies of one radius, for a scene.
 *
 * @param polygons each as {@code x, y, x, y...}, to a centimetre
 */
public record MeshView(double radius, List<List<Double>> polygons) {
    public static MeshView of(Obstacles obstacles, double radius) {
        return new MeshView(
                radius,
                Navigation.of(obstacles, radius).polygons().stream()
                        .map(corners -> Arrays.stream(corners)
                                .mapToObj(metres -> Math.rint(metres * 100) / 100)
                                .toList())
                        .toList());
    }
}
