package dev.thicket.format.groot;

import dev.thicket.engine.blackboard.Declared;
import dev.thicket.engine.document.Data;
import dev.thicket.engine.document.DocumentId;
import dev.thicket.engine.document.Names;
import dev.thicket.engine.document.Place;
import dev.thicket.engine.tree.Palette;
import dev.thicket.engine.tree.Shipment;
import dev.thicket.engine.tree.file.NodeModel;
import dev.thicket.engine.tree.file.TreeFile;
import dev.thicket.format.Sources;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes the {@code .btproj} file that opens a shipment in Groot and tells a game which nodes to implement. */
public final class GrootProject {
    private GrootProject() {}

    /** The shipment's files by their paths, byte for byte, with the project file beside them. */
    public static Map<String, byte[]> folder(String name, Shipment shipment, Sources sources) {
        Map<String, byte[]> folder = new TreeMap<>();
        shipment.files()
                .forEach(id -> folder.put(
                        id.name(), Objects.requireNonNull(sources.files().get(id))));
        String free = name;
        while (folder.containsKey(free + ".btproj")) {
            free += "-export";
        }
        folder.put(free + ".btproj", write(name, shipment));
        return folder;
    }

    private static byte[] write(String name, Shipment shipment) {
        Map<String, Object> view = Map.of(
                "format", shipment.format(),
                "attributes", Map.of("project_name", name),
                "includes",
                        shipment.entries().stream()
                                .map(file -> Map.of("path", file.name()))
                                .toList(),
                "trees", List.of(),
                "models", shipment.palette().stream().map(GrootProject::model).toList());
        DocumentId id = new DocumentId(TreeFile.KIND, name);
        return GrootFile.create(id, Data.of(view, Place.top(id)));
    }

    private static Map<String, Object> model(Palette.Item item) {
        NodeModel own = item.model();
        List<NodeModel.Port> ports = own != null
                ? own.ports()
                : item.type().ports().stream()
                        .map(port -> new NodeModel.Port(
                                port.name(), port.direction(), cppType(port.type()), port.byDefault(), port.help()))
                        .toList();
        return Map.of(
                "id",
                item.type().id(),
                "category",
                item.type().category().tag(),
                "ports",
                ports.stream().map(GrootProject::port).toList());
    }

    private static Map<String, @Nullable Object> port(NodeModel.Port port) {
        Map<String, @Nullable Object> view = new LinkedHashMap<>();
        view.put("name", port.name());
        view.put("direction", port.direction());
        view.put("type", port.type());
        view.put("default", port.byDefault());
        view.put("description", port.description());
        return view;
    }

    private static @Nullable String cppType(Declared type) {
        return switch (type) {
            case NONE -> null;
            case INT, DOUBLE, BOOL -> Names.of(type);
            case UNSIGNED -> "unsigned int";
            case STRING, OBJECT -> "std::string";
            case STATUS -> "BT::NodeStatus";
            case POSITION -> "Position2D";
            case POSITIONS -> "std::vector<Position2D>";
        };
    }
}
