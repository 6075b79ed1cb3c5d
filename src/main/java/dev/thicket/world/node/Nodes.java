package dev.thicket.world.node;

import dev.thicket.engine.document.Findings;
import dev.thicket.engine.tree.node.NodeType;
import dev.thicket.world.Stage;
import dev.thicket.world.SystemType;
import dev.thicket.world.World;
import dev.thicket.world.WorldSystem;
import dev.thicket.world.perception.Perception;
import dev.thicket.world.weapon.Weapons;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Registers the nodes, in the order of the palette. They keep no state of their own in the world. */
public final class Nodes implements SystemType {
    public static final List<NodeType> ALL = List.of(
            Ports.needing(Perception::noteNeed, SelectTarget.TYPE),
            Ports.needing(Perception::noteNeed, FindNearest.TYPE),
            Ports.needing(Perception::noteNeed, HasLineOfSight.TYPE),
            Ports.needing(Perception::noteNeed, SawTarget.TYPE),
            Locate.TYPE,
            CountTime.TYPE,
            MoveTo.TYPE,
            Follow.TYPE,
            Patrol.TYPE,
            FindRandomPointOnNavMesh.TYPE,
            FindEscapePoint.TYPE,
            LoadRoute.TYPE,
            FindClosestWaypoint.TYPE,
            MoveToWaypoint.TYPE,
            NextWaypoint.TYPE,
            Ports.needing(Weapons::noteNeed, Aim.TYPE),
            Ports.needing(Weapons::noteNeed, Fire.TYPE),
            SendMessage.TYPE,
            IsRelation.TYPE,
            JoinFaction.TYPE,
            SetRelation.TYPE);

    @Override
    public List<?> extensions() {
        return Stream.concat(ALL.stream(), Stream.of(Allegiance.FIELD)).toList();
    }

    @Override
    public @Nullable Function<World, WorldSystem> compile(Stage stage, Findings findings) {
        return null;
    }
}
