package dev.thicket.benchmark;

import dev.thicket.engine.blackboard.Position;
import dev.thicket.world.TestProject;
import dev.thicket.world.World;
import dev.thicket.world.WorldProgram;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What 2,000 fighting vehicles cost against 200: the sample skirmish, and the same tiled ten times over one arena. It
 * times the first half minute, while most are still alive, in the processor time of the thread that runs them.
 */
public final class CrowdBenchmark {
    private static final JsonMapper JSON = new JsonMapper();
    private static final int COLUMNS = 5;
    private static final int ROWS = 2;
    private static final int SECONDS = 30;
    private static final int ROUNDS = Integer.getInteger("rounds", 5);

    private CrowdBenchmark() {}

    public static void main(String[] args) {
        WorldProgram small = TestProject.SAMPLES.compile("skirmish");
        WorldProgram large = tiled().compile("skirmish");
        double[] few = new double[ROUNDS];
        double[] many = new double[ROUNDS];
        // The round before the first warms the compiler and builds the meshes.
        for (int round = -1; round < ROUNDS; round++) {
            int seed = Math.max(0, round);
            few[seed] = (cost(small, seed) + cost(small, seed + ROUNDS)) / 2;
            many[seed] = cost(large, seed);
        }
        System.out.printf(
                Locale.ROOT,
                "200 vehicles: %.1f times real time. 2,000: %.1f times real time, at %.1f times the cost.%n",
                SECONDS / median(few),
                SECONDS / median(many),
                median(many) / median(few));
    }

    private static double cost(WorldProgram program, long seed) {
        World world = program.start(seed, null);
        long began = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        while (world.tick() < SECONDS * world.tickRate()) {
            world.step();
        }
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - began) / 1e9;
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private static TestProject tiled() {
        ObjectNode plain = (ObjectNode) JSON.readTree(TestProject.SAMPLES.text("arenas/plain.json"));
        ObjectNode skirmish = (ObjectNode) JSON.readTree(TestProject.SAMPLES.text("scenarios/skirmish.json"));
        double width = plain.get("width").asDouble();
        double height = plain.get("height").asDouble();
        ObjectNode arena = JSON.createObjectNode().put("width", COLUMNS * width).put("height", ROWS * height);
        ObjectNode scenario = skirmish.deepCopy();
        ArrayNode obstacles = arena.putArray("obstacles");
        ObjectNode routes = arena.putObject("routes");
        ArrayNode agents = scenario.putArray("agents");
        for (int tile = 0; tile < COLUMNS * ROWS; tile++) {
            int row = tile / COLUMNS;
            Position shift = new Position(tile % COLUMNS * width, row * height);
            for (JsonNode obstacle : plain.get("obstacles")) {
                obstacles.addObject().set("points", shifted(obstacle.get("points"), shift));
            }
            for (Map.Entry<String, JsonNode> route : plain.get("routes").properties()) {
                routes.set(route.getKey() + tile, shifted(route.getValue(), shift));
            }
            for (JsonNode squad : skirmish.get("agents")) {
                ObjectNode copy = agents.addObject().setAll((ObjectNode) squad);
                copy.put("name", squad.get("name").asString() + tile);
                copy.set("position", shifted(squad.get("position"), shift));
                copy.putObject("set")
                        .put(
                                "patrol.route",
                                squad.get("set").get("patrol.route").asString() + tile);
            }
        }
        return TestProject.SAMPLES
                .with("arenas/plain.json", arena.toString())
                .with("scenarios/skirmish.json", scenario.toString());
    }

    /** A point, or a list of them. */
    private static ArrayNode shifted(JsonNode points, Position shift) {
        ArrayNode moved = JSON.createArrayNode();
        if (points.get(0).isNumber()) {
            return moved.add(points.get(0).asDouble() + shift.x())
                    .add(points.get(1).asDouble() + shift.y());
        }
        points.forEach(point -> moved.add(shifted(point, shift)));
        return moved;
    }
}
