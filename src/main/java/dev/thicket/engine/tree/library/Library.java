package dev.thicket.engine.tree.library;

import dev.thicket.engine.tree.node.NodeType;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The built-in node types, in the order of the palette. */
public final class Library {
    /** Those of BehaviorTree.CPP. */
    public static final List<NodeType> STANDARD = Stream.of(
                    Series.TYPES,
                    Reactive.TYPES,
                    List.of(Parallel.TYPE, ThresholdParallel.TYPE, ParallelAll.TYPE, IfThenElse.TYPE),
                    WhileDoElse.TYPES,
                    Switch.TYPES,
                    List.of(TryCatch.TYPE),
                    Rewrite.TYPES,
                    Repeat.TYPES,
                    Loop.TYPES,
                    List.of(RunOnce.TYPE, Precondition.TYPE, Sleep.TYPE, Delay.TYPE, Timeout.TYPE),
                    ScriptLeaves.TYPES,
                    List.of(SetBlackboard.TYPE, UnsetBlackboard.TYPE),
                    UpdateWatcher.TYPES,
                    BlackboardCheck.TYPES,
                    Always.TYPES,
                    SubTree.TYPES)
            .flatMap(List::stream)
            .toList();

    /** Thicket's own. A user's node of the same name takes the place of one of these. */
    public static final List<NodeType> EXTRAS = Stream.concat(
                    Selector.TYPES.stream(), Stream.of(Weight.TYPE, Cooldown.TYPE, SendEvent.TYPE))
            .toList();

    private static final Map<String, List<NodeType>> BY_ID =
            STANDARD.stream().collect(Collectors.groupingBy(NodeType::id));

    private Library() {}

    /** The library's type of this name in a format, if it has one. */
    public static @Nullable NodeType find(String id, int format) {
        return BY_ID.getOrDefault(id, List.of()).stream()
                .filter(type -> type.formats().contains(format))
                .findFirst()
                .orElse(null);
    }

    public static @Nullable NodeType extra(String id) {
        return EXTRAS.stream().filter(type -> type.id().equals(id)).findFirst().orElse(null);
    }
}
