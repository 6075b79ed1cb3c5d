package dev.thicket.server.load;

import static dev.thicket.server.simulation.RunClient.json;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Documents of any size, in the shapes that cost the most. */
public final class Shapes {
    public static final String LEAF = "<AlwaysSuccess/>";

    private Shapes() {}

    public static String joined(int count, String between, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(between));
    }

    public static String tree(String root) {
        return "<root BTCPP_format='4'><BehaviorTree ID='Main'>" + root + "</BehaviorTree></root>";
    }

    /** A sequence of leaves, with so many nodes in all. */
    public static String sequence(int nodes) {
        return "<Sequence>" + LEAF.repeat(nodes - 1) + "</Sequence>";
    }

    /** A short file whose subtrees expand to 1 + 1,000 × calls nodes. */
    public static String expanding(int calls) {
        return "<root BTCPP_format='4' main_tree_to_execute='Main'><BehaviorTree ID='Main'><Sequence>"
                + "<SubTree ID='Part'/>".repeat(calls) + "</Sequence></BehaviorTree><BehaviorTree ID='Part'>"
                + sequence(999) + "</BehaviorTree></root>";
    }

    /** A tree that visits 2,000 nodes in each of so many passes, on every tick. */
    public static String busy(int passes) {
        return tree("<Repeat num_cycles='" + passes + "'>" + sequence(1_999) + "</Repeat>");
    }

    /** A forest in which each sequence has an action of its own. */
    public static String forest(int sequences) {
        return json(
                "{'actions': {" + joined(sequences, ",", n -> "'a" + n + "': {'duration': '2f'}") + "}, 'sequences': ["
                        + joined(sequences, ",", n -> "{'id': 's" + n + "', 'steps': ['a" + n + "']}") + "]}");
    }

    /** A blackboard of number keys. */
    public static String keys(int count) {
        return json("{'keys': {" + joined(count, ",", n -> "'k" + n + "': {'type': 'number'}") + "}}");
    }

    /** A scenario for the drill's project and an arena "field", with a group whose further fields are given. */
    public static String crowd(int agents, String duration, String fields) {
        return json(("{'arena': 'field', 'duration': '%s', 'endsEarly': false, 'agents': [{'name': 'post', 'count': %d,"
                        + " 'spacing': 3, 'body': 'post', 'position': [200, 200], %s}]}")
                .formatted(duration, agents, fields));
    }

    public static String field() {
        return json("{'width': 400, 'height': 400}");
    }

    /** A JSON document of exactly so many bytes. */
    public static String padded(int bytes) {
        return "{}" + " ".repeat(bytes - 2);
    }

    public static byte[] zip(int files, IntFunction<String> path, IntFunction<String> content) {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.setLevel(1);
            for (int file = 0; file < files; file++) {
                zip.putNextEntry(new ZipEntry(path.apply(file)));
                zip.write(content.apply(file).getBytes(UTF_8));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes.toByteArray();
    }
}
